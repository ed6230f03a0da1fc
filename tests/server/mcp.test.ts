import { afterAll, describe, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { ERAS, overHttp, overStdio } from "./testing/clients.js";
import { createDesk, isRunning } from "./testing/desk.js";

afterAll(removeProjects);

const ROUTES = {
  stdio: (desk, era) => overStdio(desk.dir, "--task TALK", era),
  http: async (desk, era) => overHttp((await (await desk.serve()).open("TALK")).mcpUrl, era),
};

describe.each(ERAS)("a client of %s", (era) => {
  it.each(Object.keys(ROUTES))("does a whole task over %s", async (route) => {
    const desk = createDesk();
    const { client, call, errors } = await ROUTES[route](desk, era);
    expect(client.getInstructions()).toMatch(/^Write one note\.[^]*Be brief\.[^]*submit_answer/);
    expect((await call("get_task")).content[0].text).toBe(client.getInstructions());
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).slice(-3)).toEqual(["get_task", "say", "submit_answer"]);
    expect(tools.slice(0, 2).map(({ annotations }) => annotations)).toEqual([
      { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
      { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    ]);

    await expect(call("wrote")).rejects.toMatchObject({ code: -32602 });
    expect(await call("write", { text: 1 })).toMatchObject({ isError: true });
    expect((await call("say", { text: "Which?" })).structuredContent).toEqual({ reply: "Blue." });
    expect((await call("write", { text: "Blue" })).structuredContent).toEqual({ count: 1 });
    expect(await call("submit_answer")).toMatchObject({ isError: true });
    const submitted = await call("submit_answer", { answer: "done" });
    expect(submitted.content).toEqual([{ type: "text", text: '{"submitted":true}' }]);
    expect((await call("write", { text: "late" })).structuredContent.code).toBe("episode_ended");
    expect(errors).toEqual([]);
    await client.close();

    expect(desk.runIds()).toHaveLength(1);
    expect(desk.result()).toMatchObject({ passed: true, toolCalls: 3, toolErrors: 2 });
    expect(desk.events()[1]).toMatchObject({ type: "tool_call", tool: "wrote" });
    expect(desk.events().filter(({ type }) => type === "message")).toHaveLength(2);
  });
});

const line = (id, name, input = {}) =>
  `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: input } })}\n`;

describe("silo mcp", () => {
  it("leaves no run when a client only looks", async () => {
    const desk = createDesk();
    const { client } = await overStdio(desk.dir, "--task NOTE");
    expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain("say");
    await client.close();
    expect(desk.runIds()).toEqual([]);
  });

  it("answers all it was sent before input ended, with only protocol on stdout", async () => {
    const desk = createDesk();
    const { child, finished } = desk.spawn("mcp --task NOTE");
    child.stdin.end(line(1, "write", { text: "a" }) + line(2, "read"));
    const { status, stdout, stderr } = await finished;
    expect(
      stdout
        .trim()
        .split("\n")
        .map((text) => JSON.parse(text).id),
    ).toEqual([1, 2]);
    expect(stderr).toMatch(/noise while loading[^]*noise on the descriptor[^]*FAIL[^]*Run saved/);
    expect(status).toBe(1);
    expect(desk.result()).toMatchObject({ reward: 0.5, terminationReason: "completed" });
    expect((await desk.silo("replay latest")).status).toBe(0);
  });

  it.skipIf(process.platform === "win32")("grades the episode on SIGTERM", async () => {
    const desk = createDesk();
    const { child, finished, waitFor } = desk.spawn("mcp --task NOTE");
    child.stdin.write(line(1, "write", { text: "a" }));
    await waitFor(/"id":1/);
    child.kill("SIGTERM");
    expect((await finished).status).toBe(1);
    expect(desk.result()).toMatchObject({ reward: 0.5, terminationReason: "completed" });
  });

  it("gives way to an environment's tool of the same name", async () => {
    const desk = createDesk({ tools: 'tool("submit_answer", (state) => state.notes.push("x"))' });
    const { client, call } = await overStdio(desk.dir, "--task NOTE");
    expect(client.getInstructions()).toContain("call silo_submit_answer");
    await call("submit_answer");
    await call("silo_submit_answer", { answer: "done" });
    await client.close();
    expect(desk.result()).toMatchObject({ passed: true, toolCalls: 1 });
  });

  it("tells the agent of the limit on calls, and grades what it did", async () => {
    const desk = createDesk();
    const { client, call } = await overStdio(desk.dir, "--task NOTE --max-tool-calls 1");
    await call("write", { text: "a" });
    expect((await call("read")).structuredContent.code).toBe("max_tool_calls");
    expect(desk.result()).toMatchObject({ terminationReason: "max_tool_calls", reward: 0.5 });
    await client.close();
  });

  it("names the limit that a message is over", async () => {
    const env = { SILO_MAX_MESSAGE_BYTES: "500" };
    const { child, finished } = createDesk().spawn("mcp --task NOTE", { env });
    child.stdin.write(line(1, "write", { text: "a".repeat(600) }));
    const { status, stderr } = await finished;
    expect([status, stderr]).toEqual([2, expect.stringContaining("SILO_MAX_MESSAGE_BYTES")]);
  });

  it("leaves no spinning process behind when it is killed", async () => {
    const desk = createDesk();
    const { child } = desk.spawn("mcp --task NOTE");
    child.stdin.write(line(1, "spin"));
    await expect.poll(() => desk.read("spinner"), { timeout: 20_000 }).toMatch(/\d/);
    child.kill("SIGKILL");
    await expect.poll(() => isRunning(desk.read("spinner")), { timeout: 20_000 }).toBe(false);
  });
});

describe("a served episode", () => {
  it("meets the faults that it is given", async () => {
    const desk = createDesk();
    const { client, call } = await overStdio(
      desk.dir,
      "--task NOTE --faults timeout_after_write=1",
    );
    expect((await call("write", { text: "a" })).isError).toBe(true);
    await call("submit_answer", { answer: "done" });
    await client.close();
    expect(desk.result()).toMatchObject({ passed: true, toolErrors: 1 });
  });

  it("survives input that is nested too deeply to pass on", async () => {
    const desk = createDesk();
    const { child, finished } = desk.spawn("mcp --task NOTE");
    const deep = "[".repeat(50_000) + "]".repeat(50_000);
    child.stdin.end(line(1, "read", { a: 0 }).replace('"a":0', `"a":${deep}`) + line(2, "read"));
    const replies = (await finished).stdout.trim().split("\n");
    expect(replies.find((text) => text.includes('"id":1'))).toContain("limit_exceeded");
    expect(desk.result()).toMatchObject({ terminationReason: "completed", toolCalls: 1 });
  });

  it.each(ERAS)("offers all of the ERP's tools to a client of %s", async (era) => {
    const project = createProject();
    await project.mustSilo("init erp --template erp");
    const [{ id }] = (await project.mustSilo("task list --json")).json;
    const { client } = await overStdio(project.dir, `--task ${id}`, era);
    expect((await client.listTools()).tools).toHaveLength(185 + 2);
    await client.close();
  });
});
