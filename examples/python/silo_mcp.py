"""A small MCP client for a Silo episode, on the standard library alone."""

import itertools
import json
import urllib.request

PROTOCOL = "2025-11-25"

# Silo's URLs are local, so a proxy named in the environment must not be used for them.
_opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def post(url, body, headers, method="POST"):
    """Sends JSON, and returns the JSON that comes back, if any."""
    headers = {"Content-Type": "application/json", **headers}
    request = urllib.request.Request(url, json.dumps(body).encode(), headers, method=method)
    with _opener.open(request) as response:
        return json.loads(response.read() or "null")


class ToolError(Exception):
    """A tool refused the call. The episode goes on."""


class Episode:
    def __init__(self, url):
        self._url = url
        self._ids = itertools.count(1)
        client = {"name": "silo-python-example", "version": "1"}
        hello = self._request("initialize", protocolVersion=PROTOCOL, capabilities={}, clientInfo=client)
        self._send({"method": "notifications/initialized"})
        self.instructions = hello["instructions"]

    def tools(self):
        """Each tool's name, description and inputSchema, ready to hand to a model."""
        return self._request("tools/list")["tools"]

    def call(self, name, /, **arguments):
        result = self._request("tools/call", name=name, arguments=arguments)
        text = result["content"][0]["text"]
        if result.get("isError"):
            raise ToolError(text)
        try:
            return json.loads(text)
        except ValueError:
            return text

    def _request(self, method, **params):
        reply = self._send({"id": next(self._ids), "method": method, "params": params})
        if "error" in reply:
            raise ToolError(reply["error"]["message"])
        return reply["result"]

    def _send(self, message):
        headers = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": PROTOCOL}
        return post(self._url, {"jsonrpc": "2.0", **message}, headers)
