import type { ToolDefinition } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { ProtocolError, ProtocolErrorCode, Server, type Tool } from "@modelcontextprotocol/server";
import { hideEpisodeKeysInJson } from "../api/episode-key.js";
import type { Offer } from "../offer/offer.js";

/** The version of what is served, which is raised when a client would have to change. */
export const API_VERSION = "1.0.0";

function toMcpTool({ name, description, inputSchema, readOnly = false }: ToolDefinition): Tool {
  return {
    name,
    description,
    inputSchema: { ...inputSchema, type: "object" },
    annotations: { readOnlyHint: readOnly, destructiveHint: !readOnly, openWorldHint: false },
  };
}

/** The low-level server, since the episode must see and trace even calls with bad arguments. */
export function createMcpServer(offer: Offer): Server {
  const server = new Server(
    { name: "silo", version: API_VERSION },
    { capabilities: { tools: {} }, instructions: offer.instructions },
  );
  server.setRequestHandler("tools/list", () => ({ tools: offer.tools.map(toMcpTool) }));
  server.setRequestHandler("tools/call", async ({ params }) => {
    const { output, isError = false } = await offer.use(
      params.name,
      hideEpisodeKeysInJson(params.arguments ?? {}),
    );
    if (!offer.has(params.name)) {
      const { message } = output as { message: string };
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message, output);
    }
    const text = typeof output === "string" ? output : JSON.stringify(output ?? null);
    return {
      content: [{ type: "text", text }],
      ...(isPlainObject(output) && { structuredContent: output }),
      isError,
    };
  });
  return server;
}
