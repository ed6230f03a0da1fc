import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects, SILO_BIN } from "../testing/project.js";
import { expectNoToken, MASK, TOKEN, vault } from "./testing/vault.js";

afterAll(removeProjects);
const project = createProject({
  "vault/skill.ts": vault(),
  "served.mjs": vault("await app.runMcp();"),
});
project.linkSilo();
const info = { name: "test", version: "1" };

async function connect(server, isOld = false) {
  const client = isOld
    ? new OldClient(info)
    : new Client(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  const { SILO_CACHE_DIR } = process.env;
  const env = { SILO_CACHE_DIR, SILO_KEYCHAIN: "off", SILO_HEADLESS: "1", VAULT_TOKEN: TOKEN };
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(
    new (isOld ? OldTransport : StdioClientTransport)({ ...server, env, stderr: "ignore" }),
  );
  return {
    client,
    errors,
    call: (name, input = {}) => client.callTool({ name, arguments: input }),
  };
}

const node = (...args) => ({ command: process.execPath, args, cwd: project.dir });
const SERVERS = {
  "the printed configuration": async () =>
    (await project.mustSilo("skill config vault")).json.mcpServers.vault,
  "runMcp() under Silo": () => node(SILO_BIN, "skill", "run", "served.mjs"),
  "runMcp() under Node": () => node("served.mjs"),
};

it.each(
  Object.keys(SERVERS).flatMap((name) => [
    [name, false],
    [name, true],
  ]),
)("serves %s (older client: %s)", async (name, isOld) => {
  const { client, call, errors } = await connect(await SERVERS[name](), isOld);
  try {
    const { tools } = await client.listTools();
    expect(tools[0]).toMatchObject({
      name: "file",
      inputSchema: { required: ["repo"], properties: { repo: { description: "Where" } } },
    });
    const { _meta, ...forModel } = await call("file", { repo: "a/b", detail: { size: 1 } });
    expect(forModel.content).toEqual([{ type: "text", text: "Filed in a/b." }]);
    expect(JSON.stringify(forModel)).not.toContain("forPrograms");
    expect(_meta["silo/rawData"]).toEqual({ forPrograms: { size: 1 } });
    expect((await call("file", { repo: 1 })).isError).toBe(true);
    await expect(call("nothing")).rejects.toMatchObject({ code: -32602 });
    for (const tool of ["leak", "throws"]) {
      const text = JSON.stringify(await call(tool));
      expect(text).toContain(MASK);
      expectNoToken(text);
    }
    expect(errors).toEqual([]);
  } finally {
    await client.close();
  }
});

it("goes on serving after a tool hangs, crashes or writes to stdout", async () => {
  const { client, call, errors } = await connect(
    node(SILO_BIN, "skill", "mcp", "vault", "--timeout-ms", "3s"),
  );
  try {
    expect((await call("spins")).content[0].text).toContain("timeout");
    expect((await call("crashes")).content[0].text).toContain("skill_crashed");
    expect((await call("child")).content[0].text).toBe("done");
    expect(errors).toEqual([]);
  } finally {
    await client.close();
  }
});

it("ends, naming the limit, on a message that is too large", async () => {
  const { child, finished } = project.spawn("skill mcp vault", {
    env: { SILO_MAX_MESSAGE_BYTES: "1000" },
  });
  child.stdin.write("x".repeat(2000));
  expect(await finished).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("SILO_MAX_MESSAGE_BYTES"),
  });
});
