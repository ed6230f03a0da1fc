import { spawn } from "node:child_process";
import { SiloError } from "@burn0/silo-core";
import { tryParseJson } from "@burn0/silo-project/internal";
import { type Fields, fieldsOf, listOf, textOf } from "../source.js";

export type McpCommand = {
  command: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  /** Ends the process with this id, and everything that it started. */
  kill(pid: number): void;
};

const MOST_CHARACTERS = 64 * 1024 * 1024;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Starts a stdio MCP server, reads every page of its tool list, and ends it. It calls no tool. */
export async function listMcpTools(server: McpCommand): Promise<unknown[]> {
  const { command, cwd, env, timeoutMs } = server;
  const child = spawn(command, {
    cwd,
    env,
    shell: true,
    detached: process.platform !== "win32",
    windowsHide: true,
  });
  let [unread, errors, received, lastId] = ["", "", 0, 0];
  let waiting: ((message: Fields) => void) | undefined;
  let fail = (_problem: string): void => {};
  const failed = new Promise<never>((_, reject) => {
    fail = (problem) => {
      const said = errors.trim().split("\n").at(-1);
      const message = `The MCP server ${JSON.stringify(command)} ${problem}.${said ? ` It last said: ${said}` : ""}`;
      reject(new SiloError("mcp_server_failed", message));
    };
  });

  const send = (message: Fields): void =>
    void child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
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
  child.stderr
    .setEncoding("utf8")
    .on("data", (text: string) => (errors = (errors + text).slice(-500)));
  // A write to a server that has gone is reported by its exit.
  child.stdin.on("error", () => {});
  child.on("error", ({ message }) => fail(`did not start: ${message}`));
  child.on("close", (status, signal) =>
    fail(`ended with ${signal ?? `status ${status}`} before it listed its tools`),
  );
  const timer = setTimeout(
    () =>
      fail(
        `did not list its tools in ${timeoutMs / 1000} s. It must speak MCP on stdio; --timeout-ms gives it longer`,
      ),
    timeoutMs,
  );

  function end(): void {
    clearTimeout(timer);
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (child.pid !== undefined) server.kill(child.pid);
    for (const stream of child.stdio) stream?.destroy();
  }
  // The server has a process group of its own, so Ctrl-C does not reach it.
  function interrupt(signal: NodeJS.Signals): void {
    fail("was interrupted");
    end();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);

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
    end();
  }
}
