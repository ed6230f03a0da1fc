import { readdirSync } from "node:fs";
import { request } from "node:http";
import { Silo } from "@burn0/silo";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createBank } from "./testing/bank.js";

const bank = createBank();
let viewer, runId;

beforeAll(async () => {
  ({ runId } = (await bank.mustSilo("run --task PAY --agent good.js --json")).json);
  viewer = await Silo.open({ cwd: bank.dir }).view({ port: 0 });
});
afterAll(async () => {
  await viewer?.close();
  removeProjects();
});

const statusOf = (path, headers = {}, method = "GET") =>
  new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port: viewer.port, path, headers, method }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end();
  });

describe("the viewer's server", () => {
  it.each([
    ["/", { host: "other.example" }],
    ["/api/home", { host: "127.0.0.1.other.example" }],
    ["/api/home", { origin: "https://other.example" }],
    ["/api/home", { origin: "null" }],
    ["/api/home", { "sec-fetch-site": "cross-site" }],
  ])("answers %s with 403 given %j", async (path, headers) => {
    expect(await statusOf(path)).toBe(200);
    expect(await statusOf(path, headers)).toBe(403);
  });

  it("answers only GET and HEAD", async () => {
    const methods = ["HEAD", "POST", "PUT", "DELETE", "OPTIONS"];
    const statuses = await Promise.all(methods.map((method) => statusOf("/api/home", {}, method)));
    expect(statuses).toEqual([200, 405, 405, 405, 405]);
  });

  it("takes no path for an id", async () => {
    expect(await statusOf(`/api/runs/${runId}`)).toBe(200);
    expect(await statusOf(`/api/runs/${runId}%2F..%2F${runId}`)).toBe(404);
    expect(await statusOf(`/api/evals/..%2Fruns%2F${runId}`)).toBe(404);
    expect(await statusOf("/api/environments/..%2Fenvironments%2Fbank")).toBe(422);
    expect(await statusOf("/good.js")).toBe(404);
  });

  it("allows the page nothing but its own script, style and server", async () => {
    const policy = (await fetch(viewer.url)).headers.get("content-security-policy");
    expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-[^' ]+'; style-src 'sha256-/);
    expect(policy).toContain("frame-ancestors 'none'");
  });

  it("plays the solution without storing a run", async () => {
    const solution = await (await fetch(`${viewer.url}api/runs/${runId}/solution`)).json();
    expect(solution).toMatchObject({ outcome: "passed", steps: 3 });
    expect(readdirSync(bank.path(".silo/runs"))).toEqual([runId]);
  });
});

describe("silo view", () => {
  it("prints the address of the run it is given, and stops on Ctrl-C", async () => {
    const running = bank.spawn("view latest --port 0 --no-open");
    const [, origin, route] = await running.waitFor(/(http:\/\/127\.0\.0\.1:\d+)\/(\S*)\n/);
    expect(route).toBe(`#/runs/${runId}`);
    expect((await fetch(origin)).status).toBe(200);
    running.child.kill("SIGINT");
    expect((await running.finished).stderr).not.toContain("error");
    await expect(fetch(origin)).rejects.toThrow("fetch failed");
  });

  it("refuses a port that is taken, and an id that names nothing", async () => {
    const taken = await bank.silo(`view --port ${viewer.port}`);
    expect([taken.status, taken.stderr]).toEqual([2, expect.stringContaining("port_in_use")]);
    const unknown = await bank.silo("view run_1999 --port 0");
    expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining("run_not_found")]);
  });
});
