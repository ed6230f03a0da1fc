import { PassThrough, type Readable, type Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { SiloError, type ToolDefinition } from "@burn0/silo-core";
import { didYouMean, isPlainObject, LIMIT_VARIABLES, readLimits } from "@burn0/silo-core/internal";
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Tool,
} from "@modelcontextprotocol/server";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { LiveSkill, SkillResult } from "../contracts.js";
import type { Masker } from "../masking/masker.js";
import { textOf } from "../results.js";

function toMcpTool({ name, description, inputSchema, readOnly }: ToolDefinition): Tool {
  const annotations = { readOnlyHint: readOnly === true, destructiveHint: readOnly !== true };
  return { name, description, inputSchema: { ...inputSchema, type: "object" }, annotations };
}

function toMcpResult(result: SkillResult): CallToolResult {
  if (!result.ok) return { content: [{ type: "text", text: textOf(result.error) }], isError: true };
  const { output, rawData } = result;
  return {
    content: [{ type: "text", text: textOf(output) }],
    ...(isPlainObject(output) && { structuredContent: output }),
    // Not in structuredContent, which clients show to the model.
    ...(rawData !== undefined && rawData !== null && { _meta: { "silo/rawData": rawData } }),
  };
}

/** Serves until the client leaves, and answers the calls that it had made by then. */
export async function serveMcp(
  skill: LiveSkill,
  masker: Masker,
  { input, output, signal }: { input: Readable; output: Writable; signal?: AbortSignal },
): Promise<void> {
  const { name, description, instructions, tools } = skill.manifest;
  const names = tools.map((tool) => tool.name);
  const calls = new Set<Promise<unknown>>();

  function createServer(): Server {
    const server = new Server(
      { name, version: "1.0.0" },
      { capabilities: { tools: {} }, instructions: `${description}\n\n${instructions}`.trim() },
    );
    server.setRequestHandler("tools/list", () => ({ tools: tools.map(toMcpTool) }));
    server.setRequestHandler("tools/call", async ({ params }) => {
      if (!names.includes(params.name)) {
        const message = `No tool named ${JSON.stringify(params.name)}.${didYouMean(params.name, names)}`;
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, masker.text(message));
      }
      const call = skill.call(params.name, params.arguments ?? {});
      calls.add(call);
      return toMcpResult(await call.finally(() => calls.delete(call)));
    });
    return server;
  }

  // The transport would drop unanswered calls as soon as it saw the input end.
  const messages = input.pipe(new PassThrough(), { end: false });
  const { messageBytes } = readLimits(process.env);
  const transport = new StdioServerTransport(messages, output, { maxBufferSize: messageBytes });
  const served = serveStdio(createServer, { transport });
  // The transport closes itself on a message that is too large, and then reads no more.
  const overflowed = new Promise<true>((resolve) => {
    const close = transport.close.bind(transport);
    transport.close = () => close().finally(() => resolve(true));
  });
  const turn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 20));
  const left = finished(input, { signal, writable: false }).catch(() => {});
  const gaveUp = await Promise.race([left, overflowed]);
  await turn();
  await Promise.all(calls);
  await turn();
  await served.close();
  if (!gaveUp) return;
  throw new SiloError(
    "connection_closed",
    `The client stopped reading, or sent a message over the limit of ${messageBytes} bytes. ${LIMIT_VARIABLES.messageBytes} raises it.`,
  );
}
