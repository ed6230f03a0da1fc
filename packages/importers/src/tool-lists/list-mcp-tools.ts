import type { Readable, Writable } from "node:stream";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { tryParseJson } from "@burn0/silo-project/internal";
import { type Fields, fieldsOf, listOf, textOf } from "../source.js";

export type McpCommand = {
  command: string;
  timeoutMs: number;
  /** Starts the command. Aborting `signal` ends it, and everything that it started. */
  start(signal: AbortSignal): Promise<{
    stdin: Writable | null;
    stdout: Readable;
    ended: Promise<{ code: number | null; signal: string | null }>;
    stderrTail(): string;
  }>;
};

const MOST_CHARACTERS = 64 * 1024 * 1024;

/** Starts a stdio MCP server, reads every page of its tool list, and ends it. It calls no tool. */
export async function listMcpTools(server: McpCommand): Promise<unknown[]> {
  const { command, timeoutMs } = server;
  const failure = (problem: string, said = ""): SiloError =>
    new SiloError(
      "mcp_server_failed",
      `The MCP server ${JSON.stringify(command)} ${problem}.${said && ` It last said: ${said}`}`,
    );
  const stop = new AbortController();
  const child = await server.start(stop.signal).catch((error: unknown) => {
    throw failure(`did not start: ${messageOf(error)}`);
  });
  let [unread, received, lastId] = ["", 0, 0];
  let waiting: ((message: Fields) => void) | undefined;
  let fail = (_problem: string): void => {};
  const failed = new Promise<never>((_, reject) => {
    fail = (problem) =>
      reject(failure(problem, child.stderrTail().split("\n").at(-1)?.slice(-500)));
  });

  const send = (message: Fields): void =>
    void child.stdin?.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  function ask(method: string, params: Fields): Promise<Fields> {
    send({ id: ++lastId, method, params });
    return Promise.race([new Promise<Fields>((resolve) => (waiting = resolve)), failed]);
  }
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    if ((received += text.length) > MOST_CHARACTERS)
      return fail("sent more than the limit of 64 MB");
    const lines = text.split("\n");
    lines[0] = unread + lines[0];
    unread = lines.pop() ?? "";
    for (const message of lines.map((line) => fieldsOf(tryParseJson(line)))) {
      if (message.method === "ping") send({ id: message.id, result: {} });
      else if (message.method === undefined && message.id === lastId) waiting?.(message);
    }
  });
  void child.ended.then(({ code, signal }) =>
    fail(`ended with ${signal ?? `status ${code}`} before it listed its tools`),
  );
  const timer = setTimeout(
    () =>
      fail(
        `did not list its tools in ${timeoutMs / 1000} s. It must speak MCP on stdio; --timeout-ms gives it longer`,
      ),
    timeoutMs,
  );

  try {
    const clientInfo = { name: "silo", version: "1" };
    await ask("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
    send({ method: "notifications/initialized" });
    const tools: unknown[] = [];
    let cursor: unknown;
    do {
      const { result, error } = await ask("tools/list", { cursor });
      if (error) {
        fail(`refused to list its tools: ${textOf(fieldsOf(error).message)}`);
        await failed;
      }
      tools.push(...listOf(fieldsOf(result).tools));
      cursor = fieldsOf(result).nextCursor;
    } while (cursor);
    return tools;
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
