import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OldHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { SILO_BIN } from "../../testing/project.js";

const info = { name: "test", version: "1" };
const KINDS = {
  "2026-07-28": {
    create: () => new Client(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
  },
  "2025-11-25": { create: () => new OldClient(info), Stdio: OldStdio, Http: OldHttp },
};
export const ERAS = Object.keys(KINDS);

async function connect(era, transport) {
  const client = KINDS[era].create();
  const errors: unknown[] = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(transport);
  const call = (name, input = {}) => client.callTool({ name, arguments: input });
  return { client, call, errors };
}

export const overHttp = (url, era = ERAS[0]) => connect(era, new KINDS[era].Http(new URL(url)));

export function overStdio(cwd, flags, era = ERAS[0]) {
  const args = [SILO_BIN, "mcp", ...flags.split(" ")];
  const server = { command: process.execPath, args, cwd, stderr: "ignore" };
  return connect(era, new KINDS[era].Stdio(server));
}
