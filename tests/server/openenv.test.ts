import { once } from "node:events";
import { afterAll, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { removeProjects } from "../testing/project.js";
import { createDesk, TOKEN } from "./testing/desk.js";

afterAll(removeProjects);

async function connect(base, options = {}) {
  const socket = new WebSocket(`${base.replace("http", "ws")}/ws`, options);
  await once(socket, "open");
  const closed = once(socket, "close").then(([code]) => code);
  async function raw(text) {
    socket.send(text);
    return JSON.parse(String((await once(socket, "message"))[0])).data;
  }
  const send = (type, data?) => raw(JSON.stringify({ type, data }));
  const call = (name, input = {}) =>
    send("step", { type: "call_tool", tool_name: name, arguments: input });
  return { socket, closed, raw, send, call };
}

describe("OpenEnv", () => {
  it("runs episodes on a socket, with the reward once at the end", async () => {
    const desk = createDesk();
    const { url, waitFor } = await desk.serve("", {});
    const { socket, closed, raw, send, call } = await connect(url);
    expect((await call("read")).code).toBe("EXECUTION_ERROR");
    expect((await raw("{")).code).toBe("INVALID_JSON");
    expect((await send("dance")).code).toBe("UNKNOWN_TYPE");
    const early = await send("step", { type: "list_tools" });
    expect(early.observation.tools.map(({ name }) => name)).toContain("submit_answer");
    expect(desk.runIds()).toEqual([]);
    expect((await send("reset", { task_id: "NONE" })).code).toBe("VALIDATION_ERROR");
    expect(await send("reset", { task_id: "NOTE", episode_id: "mine" })).toMatchObject({
      observation: { task: "Write one note.", policy: "Be brief." },
      reward: null,
      done: false,
    });
    expect((await send("step", { type: "other" })).code).toBe("VALIDATION_ERROR");
    const { tools } = (await send("step", { type: "list_tools" })).observation;
    expect(tools[0]).toMatchObject({ name: "write", input_schema: { required: ["text"] } });
    expect((await call("wrote")).observation.error.error_type).toBe("tool_not_found");
    expect((await call("write")).observation.error.error_type).toBe("invalid_args");
    expect(await call("write", { text: "a" })).toEqual({
      observation: { tool_name: "write", result: { count: 1 }, error: null },
      reward: null,
      done: false,
    });
    expect(await send("state")).toEqual({ episode_id: "mine", step_count: 4 });
    const last = await call("submit_answer", { answer: "done" });
    expect(last).toMatchObject({ reward: 1, done: true });
    expect(JSON.stringify(last)).not.toContain("hidden label");
    expect(desk.result(last.observation.metadata.run_id).passed).toBe(true);
    expect((await call("read")).code).toBe("EXECUTION_ERROR");

    expect((await send("reset", { seed: 3 })).observation.task_id).toBe("TALK");
    expect((await send("step", { tool_name: "read" })).observation.result).toEqual([]);
    expect((await send("step", {})).observation.tools).toEqual(early.observation.tools);
    socket.send('{"type":"close"}');
    expect(await closed).toBe(1000);
    await waitFor(/TALK {2}INTERRUPTED/);
  });

  it("has the five endpoints that OpenEnv's validator asks for", async () => {
    const { url, api } = await createDesk().serve("", {});
    expect(await (await fetch(`${url}/health`)).json()).toEqual({ status: "healthy" });
    expect(await api("GET", "/metadata")).toMatchObject({
      name: "desk",
      description: expect.any(String),
    });
    expect(Object.keys(await api("GET", "/schema"))).toEqual([
      "status",
      "action",
      "observation",
      "state",
    ]);
    const { action, observation } = await api("GET", "/schema");
    expect(action.title).toBe("CallToolAction");
    expect(observation.properties.metadata.properties.violations.type).toBe("array");
    expect((await api("GET", "/openapi.json")).info.version).toMatch(/^1\./);
    expect(await api("POST", "/mcp", {})).toMatchObject({ status: 200, jsonrpc: "2.0" });
  });

  it("guards the upgrade, and closes a socket that is past a limit", async () => {
    const env = { SILO_SERVE_TOKEN: TOKEN, SILO_MAX_MESSAGE_BYTES: "500" };
    const { url } = await createDesk().serve("--max-episodes 1", env);
    const base = `${url}/t/${TOKEN}`;
    await expect(connect(url)).rejects.toThrow("401");
    await expect(connect(base, { origin: "http://other.example" })).rejects.toThrow("403");
    await expect(connect(base, { headers: { host: "other.example" } })).rejects.toThrow("403");
    const first = await connect(base);
    const second = await connect(url, { headers: { authorization: `Bearer ${TOKEN}` } });
    await first.send("reset");
    expect((await second.send("reset")).code).toBe("CAPACITY_REACHED");
    expect(await second.closed).toBe(1013);
    first.socket.send("a".repeat(600));
    expect(await first.closed).toBe(1009);
  });

  it("needs the token on loopback too, once an agent has been given a URL", async () => {
    const desk = createDesk();
    const { url, api } = await desk.serve("", {});
    const token = desk.read(`.silo/cache/serve-${new URL(url).port}.token`);
    expect((await api("POST", "/episodes", {}, token)).status).toBe(201);
    await expect(connect(url)).rejects.toThrow("401");
    expect((await (await connect(`${url}/t/${token}`)).send("reset")).done).toBe(false);
  });
});
