import { isSiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { readJson } from "../http/read-json.js";
import type { Offer } from "../offer/offer.js";
import { createMcpServer } from "./create-mcp-server.js";

export function rpcError(status: number, code: number, message: string): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status });
}

/** The SDK's own fallback answers with an event stream. Plain JSON is easier on simple clients. */
async function answerLegacy(offer: Offer, request: Request, body: unknown): Promise<Response> {
  const server = createMcpServer(offer);
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody: body });
  } finally {
    await server.close();
  }
}

/** Answers one Streamable HTTP request of either era. The URL names the episode, so no session does. */
export async function answerMcp(
  offer: Offer | undefined,
  request: Request,
  maxBytes: number,
): Promise<Response> {
  if (!offer) return rpcError(404, -32001, "No episode is open at this URL.");
  if (request.method !== "POST") {
    const response = rpcError(405, -32000, "Send MCP messages with POST.");
    response.headers.set("allow", "POST");
    return response;
  }
  let parsedBody: unknown;
  try {
    parsedBody = (await readJson(request, maxBytes)) ?? null;
  } catch (error) {
    const isLimit = isSiloError(error) && error.code === "limit_exceeded";
    return rpcError(isLimit ? 413 : 400, isLimit ? -32600 : -32700, messageOf(error));
  }
  if (await isLegacyRequest(request, parsedBody)) return answerLegacy(offer, request, parsedBody);
  const handler = createMcpHandler(() => createMcpServer(offer), { legacy: "reject" });
  return handler.fetch(request, { parsedBody });
}
