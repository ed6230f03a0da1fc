import fs from "node:fs";
import { Silo } from "@burn0/silo";
import { afterAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createApiDesk } from "./testing/api-desk.js";
import { overHttp } from "./testing/clients.js";

afterAll(removeProjects);

const POST = `(url, key, text) => fetch(url + "/v1/notes?api_key=" + key, { method: "POST", body: JSON.stringify({ text }) })`;
const post = (url, key, text) =>
  fetch(`${url}/v1/notes`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}` },
    body: JSON.stringify({ text }),
  });

const storedText = (desk) =>
  fs
    .readdirSync(desk.path(".silo/runs"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(`${entry.parentPath}/${entry.name}`, "utf8"))
    .join("");

describe("an agent file's http()", () => {
  it("gives rollouts that share a worker a world each, and their runs replay", async () => {
    const desk = createApiDesk({
      "silo.agent.mjs": `const post = ${POST};
        export default async ({ http }) => {
          const { url, key } = await http();
          const response = await post(url, key, "hello");
          return response.status === 201 && (await response.json()).count === 1 ? "done" : "no";
        };`,
    });
    await desk.mustSilo("eval --task NOTE --runs 4 --concurrency 4 --min-pass-rate 100%");
    expect(desk.events()[1]).toMatchObject({
      type: "tool_call",
      tool: "add_note",
      input: { text: "hello" },
      http: { method: "POST", path: "/v1/notes" },
    });
    expect(storedText(desk)).not.toMatch(/silo_[\da-f]{48}/);
    expect((await desk.mustSilo("runs show latest")).stdout).toContain("POST /v1/notes");
    await desk.mustSilo("replay latest");
  });
});

describe("a function agent", () => {
  const desk = createApiDesk();
  const run = async (agent, more = {}) =>
    (await Silo.open({ cwd: desk.dir }).environments.open("desk")).run({
      task: "NOTE",
      agent,
      ...more,
    });

  it("gets a bare origin, and a key that ends with the rollout and is never stored", async () => {
    let given;
    const result = await run(async ({ http, recordModelStep }) => {
      given = await http();
      await post(given.url, given.key, `My key is ${given.key}`);
      recordModelStep({ text: given.key });
      throw new Error(`Refused with ${given.key}`);
    });
    expect(given.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(result).toMatchObject({ toolCalls: 1, error: "Refused with [SILO_HTTP_KEY]" });
    expect(storedText(desk)).not.toContain(given.key);
    expect((await post(given.url, given.key, "late")).status).toBe(401);
  });

  it("is held to the limit on calls", async () => {
    const statuses: number[] = [];
    const flood = async ({ http }) => {
      const { url, key } = await http();
      for (const text of "abc") statuses.push((await post(url, key, text)).status);
    };
    const result = await run(flood, { maxToolCalls: 1 });
    expect(result).toMatchObject({ terminationReason: "max_tool_calls", toolCalls: 1 });
    await expect.poll(() => statuses.slice(0, 2)).toEqual([201, 410]);
  });

  it("gets an MCP address for each group, which reaches no other group's tools", async () => {
    const result = await run(async ({ mcp }) => {
      const notes = await overHttp((await mcp("notes")).url);
      expect((await notes.client.listTools()).tools.map(({ name }) => name)).toEqual(["add_note"]);
      await notes.call("add_note", { text: "a" });
      await expect(notes.call("write", { text: "b" })).rejects.toMatchObject({ code: -32602 });
      const all = await overHttp((await mcp()).url);
      expect((await all.call("list_notes")).content[0].text).toBe('["a"]');
      expect((await all.client.listTools()).tools).toHaveLength(7);
      await expect(mcp("billing")).rejects.toThrow("The groups are notes, reports.");
      return "done";
    });
    expect(result).toMatchObject({ error: null, passed: true, toolErrors: 1 });
  });
});

it("--agent-cmd gets the address and the key, and a printed key is not stored", async () => {
  const desk = createApiDesk({
    "agent.mjs": `const { SILO_HTTP_URL: url, SILO_HTTP_KEY: key } = process.env;
      console.log((await (${POST})(url, key, "hello")).status, key);`,
  });
  const { json } = await desk.silo([
    "run",
    "--task",
    "NOTE",
    "--json",
    "--agent-cmd",
    "node agent.mjs",
  ]);
  expect(json).toMatchObject({ toolCalls: 1, agentOutput: "201 [SILO_HTTP_KEY]" });
});

it("silo serve gives each episode a key that reaches its API, and not the trainer's", async () => {
  const desk = createApiDesk();
  const server = await desk.serve();
  const [a, b] = [await server.open(), await server.open()];
  expect(a.httpUrl).toBe(server.url);
  expect((await post(a.httpUrl, a.httpKey, "from a")).status).toBe(201);
  const get = (path, key) => fetch(server.url + path, { headers: { "x-api-key": key } });
  expect(await (await get("/tasks", a.httpKey)).json()).toEqual(["from a"]);
  expect(await (await get("/tasks", b.httpKey)).json()).toEqual([]);
  expect((await server.api("POST", "/episodes", {}, b.httpKey)).status).toBe(404);
  expect((await get("/tasks", `silo_${"0".repeat(48)}`)).status).toBe(401);
  const { client } = await overHttp(`${b.mcpUrl}/reports`);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["list_notes"]);
  const done = await server.api("POST", `/episodes/${a.episodeId}/finish`, { answer: "done" });
  expect(done.reward).toBe(1);
  expect(desk.events(a.episodeId)[1]).toMatchObject({
    http: { method: "POST", path: "/v1/notes" },
  });
  expect((await post(a.httpUrl, a.httpKey, "late")).status).toBe(410);
  server.child.kill();
  await server.finished;
});
