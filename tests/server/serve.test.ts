import fs from "node:fs";
import { request } from "node:http";
import { afterAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { overHttp } from "./testing/clients.js";
import { createDesk, TOKEN } from "./testing/desk.js";

afterAll(removeProjects);

const statusOf = (url, headers = {}, method = "GET", body = "") =>
  new Promise((resolve, reject) => {
    const sent = request(url, { method, headers }, (reply) => resolve(reply.resume().statusCode));
    sent.on("error", reject).write(body);
    sent.end();
  });

describe("silo serve", () => {
  it("keeps episodes apart, and gives each reward to the trainer", async () => {
    const { open, api } = await createDesk().serve();
    const [first, second] = [await open(), await open()];
    expect(second).toMatchObject({ status: 201, trial: 1, task: "Write one note." });
    await (await overHttp(first.mcpUrl)).call("write", { text: "a" });
    expect((await (await overHttp(second.mcpUrl)).call("read")).content[0].text).toBe("[]");
    const path = `/episodes/${first.episodeId}`;
    expect(await api("GET", path)).toMatchObject({ done: false, reward: null });
    const finished = await api("POST", `${path}/finish`, { answer: "done" });
    expect(finished).toMatchObject({ done: true, reward: 1, result: { passed: true } });
    expect(await api("POST", `${path}/finish`, { answer: "other" })).toEqual(finished);
    expect(await api("DELETE", `/episodes/${second.episodeId}`)).toMatchObject({
      reward: null,
      result: { terminationReason: "interrupted" },
    });
    expect(await api("GET", "/episodes/..%2F..")).toMatchObject({ status: 404 });
    expect((await open("NOTES")).error.message).toContain('Did you mean "NOTE"');
    expect(await api("POST", "/episodes", { task_id: "NOTE" })).toMatchObject({ status: 400 });
  });

  it("refuses other hosts and origins, large messages, and an agent's way to the API", async () => {
    const env = { SILO_SERVE_TOKEN: TOKEN, SILO_MAX_MESSAGE_BYTES: "500" };
    const { url, open, api } = await createDesk().serve("", env);
    const { mcpUrl, episodeId } = await open();
    expect(await statusOf(`${url}/health`)).toBe(200);
    expect(await statusOf(`${url}/health`, { host: "other.example" })).toBe(403);
    expect(await statusOf(mcpUrl, { origin: "http://other.example" }, "POST")).toBe(403);
    expect(await statusOf(mcpUrl, {}, "POST", JSON.stringify("a".repeat(600)))).toBe(413);
    expect(await statusOf(mcpUrl, {}, "POST", "{")).toBe(400);
    expect(await statusOf(mcpUrl, {}, "POST", "{}")).toBeGreaterThanOrEqual(400);
    expect(await statusOf(`${url}/mcp/${episodeId}`, {}, "POST")).toBe(404);
    expect(await statusOf(`${url}/metadata`)).toBe(401);
    expect(await statusOf(`${url}/t/${TOKEN}/tasks`)).toBe(200);
    const secret = mcpUrl.split("/").at(-1);
    expect(await api("GET", `/episodes/${episodeId}`, undefined, secret)).toMatchObject({
      status: 401,
    });
    expect(await api("POST", "/episodes", {}, "")).toMatchObject({ status: 401 });
    expect(await api("POST", "/episodes", "a".repeat(600))).toMatchObject({ status: 413 });
  });

  it("caps open episodes, and frees the place of one that goes idle", async () => {
    const desk = createDesk();
    const { open, api, waitFor } = await desk.serve("--max-episodes 1 --idle-ms 1s");
    const both = await Promise.all([open(), open()]);
    const [opened, refused] = both.sort((a, b) => a.status - b.status);
    expect(refused).toMatchObject({ status: 429, error: { code: "capacity_reached" } });
    await waitFor(/sent nothing for 1000 ms/);
    expect(await api("GET", `/episodes/${opened.episodeId}`)).toMatchObject({
      reward: 0,
      result: { terminationReason: "timeout" },
    });
    expect((await open()).status).toBe(201);
  });

  it("ends only the episode whose tool or verifier is stuck, and the rest carry on", async () => {
    const desk = createDesk();
    const { open, api } = await desk.serve("--tool-timeout-ms 1s");
    const bystander = await open("TALK");
    const { call } = await overHttp(bystander.mcpUrl);
    await call("write", { text: "kept" });
    await call("say", { text: "First?" });
    for (const [name, input, error] of [
      ["spin", {}, "The tool spin never returned."],
      ["hang", {}, "The tool hang never returned."],
      ["exit", {}, "The tool exit crashed its process (exit code 3)."],
      ["submit_answer", { answer: "spin" }, "The verifier V-NOTE never returned."],
    ] as const) {
      const { mcpUrl, episodeId } = await open();
      const agent = await overHttp(mcpUrl);
      const [, read] = await Promise.all([agent.call(name, input), call("read")]);
      expect(read.content[0].text).toBe('["kept"]');
      expect(await api("GET", `/episodes/${episodeId}`)).toMatchObject({
        reward: null,
        result: { terminationReason: "environment_error", error },
      });
      expect(desk.readJson(`.silo/runs/${episodeId}/state-patch.json`)).toEqual([]);
      expect(desk.events(episodeId).find(({ type }) => type === "run_end")).toMatchObject({
        terminationReason: name === "submit_answer" ? "completed" : "environment_error",
      });
    }
    expect((await call("say", { text: "Next?" })).structuredContent).toEqual({ reply: "Green." });
    await call("submit_answer", { answer: "done" });
    expect(desk.result(bystander.episodeId)).toMatchObject({ passed: true, toolCalls: 5 });
    const numbers = desk.events(bystander.episodeId).map(({ seq }) => seq);
    expect(numbers).toEqual([...numbers.keys()]);
  }, 60_000);

  it.skipIf(process.platform === "win32")(
    "records open episodes as interrupted, even a stuck one",
    async () => {
      const desk = createDesk();
      const { url, api, child, finished } = await desk.serve("", {});
      const file = `.silo/cache/serve-${new URL(url).port}.token`;
      const token = desk.read(file);
      expect(fs.statSync(desk.path(file)).mode & 0o777).toBe(0o600);
      await api("POST", "/episodes", {}, token);
      const { mcpUrl } = await api("POST", "/episodes", {}, token);
      const spinning = (await overHttp(mcpUrl)).call("spin").catch(() => {});
      await expect.poll(() => desk.exists("spinner"), { timeout: 20_000 }).toBe(true);
      child.kill("SIGTERM");
      const [{ status, stdout, stderr }] = await Promise.all([finished, spinning]);
      expect(status).toBe(130);
      expect(stdout + stderr).not.toContain(token);
      expect(desk.exists(file)).toBe(false);
      const reasons = desk.runIds().map((id) => desk.result(id).terminationReason);
      expect(reasons).toEqual(["interrupted", "interrupted"]);
    },
  );

  it("reads a token from a file, and says when its port is taken", async () => {
    const desk = createDesk({ files: { token: `${TOKEN}\n` } });
    const { url, open } = await desk.serve("--token-file token", {});
    expect((await open()).status).toBe(201);
    const second = await desk.silo(`serve --port ${new URL(url).port} --json`);
    expect([second.status, second.json.error.code]).toEqual([2, "port_in_use"]);
  });
});
