"""An environment for TRL's GRPOTrainer, whose episodes are those of `silo serve`.

    GRPOTrainer(..., environment_factory=lambda: SiloEnvironment(url, token))

It is tested against the server. No trainer has been run with it.
"""

import functools
import inspect
import json
import keyword
import re
import types
import typing

from silo_mcp import Episode, post

_HINTS = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list, "object": dict}


class SiloEnvironment:
    """TRL takes each public method but `reset` and `get_reward` for a tool."""

    def __init__(self, url, token, task_id=None):
        """The tools are those of `task_id`, so name a task with a user if any of yours has one."""
        self._server = (url.rstrip("/"), token)
        self._episode_id = None
        for tool in _tools_of(self._server, task_id):
            if tool["name"] in ("reset", "get_reward") or tool["name"].startswith("_"):
                raise ValueError(f"TRL cannot offer a tool named {tool['name']}. Rename it.")
            setattr(self, tool["name"], types.MethodType(_method_for(tool), self))

    def reset(self, task_id=None, seed=None, **_other_columns):
        """Opens an episode for a row of the dataset, and returns what to add to its prompt."""
        # The server would take the next task in turn, and GRPO compares rollouts of one task.
        if task_id is None and seed is None:
            raise ValueError("Give the dataset a task_id or a seed column.")
        if self._episode_id is not None:
            _request(self._server, f"/episodes/{self._episode_id}", method="DELETE")
        opened = _open(self._server, taskId=task_id, seed=seed)
        self._episode_id = opened["episodeId"]
        self._episode = Episode(opened["mcpUrl"])
        return self._episode.instructions

    def get_reward(self):
        """Grades the episode. None means that it broke through no doing of the model's."""
        return _request(self._server, f"/episodes/{self._episode_id}/finish")["reward"]


def _request(server, path, body=None, method="POST"):
    url, token = server
    return post(url + path, body or {}, {"Authorization": f"Bearer {token}"}, method)


def _open(server, **choice):
    return _request(server, "/episodes", {name: value for name, value in choice.items() if value is not None})


@functools.lru_cache(maxsize=None)
def _tools_of(server, task_id):
    """TRL wants the tools before any reset, so one episode is opened only to list them."""
    opened = _open(server, taskId=task_id)
    try:
        tools = Episode(opened["mcpUrl"]).tools()
    finally:
        _request(server, f"/episodes/{opened['episodeId']}", method="DELETE")
    # Silo's own tool for the answer comes last. Its type is this one task's, and each prompt gives its own.
    tools[-1]["inputSchema"]["properties"]["answer"] = {"description": "In the form that the task asks for"}
    return tools


def _python_name(name):
    word = re.sub(r"\W|^(?=\d)", "_", name)
    return f"{word}_" if keyword.iskeyword(word) or word == "self" else word


def _one_line(text):
    """With none of the headings at which a docstring is split."""
    return re.sub(r"(Args|Returns|Raises):", r"\1", " ".join(text.split()))


def _method_for(tool):
    """TRL builds a tool's schema from a signature and a docstring, so the schema is turned into those."""
    fields = tool["inputSchema"].get("properties", {})
    required = tool["inputSchema"].get("required", [])
    names = {_python_name(name): name for name in fields}

    def method(self, /, **arguments):
        given = {names.get(name, name): value for name, value in arguments.items()}
        output = self._episode.call(tool["name"], **given)
        return output if isinstance(output, str) else json.dumps(output, ensure_ascii=False)

    parameters = [inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)]
    lines = []
    for name, field in names.items():
        schema = dict(fields[field]) if isinstance(fields[field], dict) else {}
        description = schema.pop("description", field)
        hint = _HINTS[schema.pop("type")] if str(schema.get("type")) in _HINTS else typing.Any
        default = inspect.Parameter.empty if field in required else None
        parameters.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=hint))
        method.__annotations__[name] = hint
        # What a type hint cannot say, such as an enum or a list's items, is said in words.
        lines.append(f"    {name}: " + _one_line(f"{description} {json.dumps(schema) if schema else ''}"))
    method.__name__ = tool["name"]
    method.__signature__ = inspect.Signature(parameters)
    method.__doc__ = "\n".join([_one_line(tool.get("description") or tool["name"]), "", "Args:", *lines])
    return method
