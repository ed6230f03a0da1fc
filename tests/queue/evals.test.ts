import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { createCounter } from "../evals/testing/counter.js";
import { createApiDesk } from "../server/testing/api-desk.js";
import { createProject } from "../testing/project.js";
import { cleanUpAfterEach, REDIS, startRedis } from "./testing/redis.js";
import { expectEachOnce, PATIENTLY, runsOf } from "./testing/runs.js";

cleanUpAfterEach();

const packageAt = (dir, name, value) => ({
  [`${dir}node_modules/${name}/package.json`]: { name, type: "module", main: "index.js" },
  [`${dir}node_modules/${name}/index.js`]: `export default ${JSON.stringify(value)};`,
});

describe.skipIf(!REDIS)("an eval on a queue", { timeout: 90_000 }, () => {
  it("gives the bytes of a local eval, from a worker with no project, and leaves Redis clean", async () => {
    const redis = await startRedis();
    const [local, remote] = [createProject(), createProject()];
    for (const project of [local, remote]) await project.mustSilo("init demo --template crm");
    const expected = await local.mustSilo("eval --solution --json");

    const submitter = remote.spawn(`eval --solution --json --queue ${redis.url}`);
    await submitter.waitFor(/No workers yet/);
    const worker = await redis.worker();
    const { status, json } = await submitter.finished;

    expect(status).toBe(0);
    expect(json.passed).toBe(expected.json.planned);
    const bytes = (project) =>
      Object.fromEntries(
        runsOf(project).map(({ taskId, file }) => [
          taskId,
          ["result.json", "state-diff.json", "state-patch.json"].map(file),
        ]),
      );
    expect(bytes(remote)).toEqual(bytes(local));
    const snapshots = (project) => fs.readdirSync(project.path(".silo/snapshots"));
    expect(snapshots(remote)).toEqual(snapshots(local));
    await remote.mustSilo("replay latest");
    await expect.poll(redis.leftovers, PATIENTLY).toEqual([]);

    worker.child.kill("SIGTERM");
    expect((await worker.finished).status).toBe(0);
    expect(fs.readdirSync(worker.home.path("tmp"))).toEqual([".keep"]);
    expect(worker.home.exists(".silo")).toBe(false);
  });

  it("gives an agent an HTTP address on the worker", async () => {
    const redis = await startRedis();
    const desk = createApiDesk({
      "silo.agent.mjs": `export default async ({ http }) => {
        const { url, key } = await http();
        await fetch(url + "/v1/notes?text=hello&key=" + key, { method: "POST" });
        return "done";
      };`,
    });
    await redis.worker();
    const { json } = await desk.mustSilo(`eval --task NOTE --json --queue ${redis.url}`);
    expect(json.passed).toBe(1);
  });

  it("names the project's files in a stack, and the worker's folder in a message", async () => {
    const redis = await startRedis();
    const project = createCounter();
    project.write({
      "agents/mine.ts": `import fs from "node:fs";
        export default async () => fs.readFileSync(new URL("./prompt.txt", import.meta.url));`,
    });
    await redis.worker();
    await project.mustSilo(`eval --task A --agent agents/mine.ts --queue ${redis.url}`);
    const lines = runsOf(project)[0].file("trace.jsonl").trim().split("\n");
    const end = lines.map((line) => JSON.parse(line)).find(({ type }) => type === "run_end");
    const [message, ...frames] = end.stack.split("\n");
    expect(message).toMatch(/silo-worker-.*prompt\.txt/);
    expect(frames.join()).toMatch(/\(\.\/agents[\\/]mine\.ts:2:/);
    expect(frames.join()).not.toContain("silo-worker-");
  });

  it("sends code and snapshots once, and keeps only a window of a large eval in Redis", async () => {
    const redis = await startRedis();
    const project = createCounter();
    const monitor = await redis.client.monitor();
    const blobs: string[] = [];
    monitor.on("monitor", (_, [command, key, hash]) => {
      if (/^hset$/i.test(command) && key.endsWith(":blobs")) blobs.push(hash);
    });
    const submitter = project.spawn(`eval --task A --runs 200 --queue ${redis.url}`);
    await expect.poll(() => redis.client.llen("silo:rollouts:wait"), PATIENTLY).toBe(64);
    await redis.worker();
    expect((await submitter.finished).status).toBe(0);
    monitor.disconnect();
    expectEachOnce(project, 200);
    // The environment and the agent with their maps, the plan, the seed and the briefing.
    expect(blobs).toHaveLength(7);
  });

  it("uses the worker's packages, and ships datasets that are read as files and the user", async () => {
    const redis = await startRedis();
    const project = createCounter();
    const home = ".silo/environments/counter";
    project.write({
      ...packageAt("", "top", "submitter"),
      ...packageAt("agents/", "nested", "submitter"),
      [`${home}/data/start.json`]: { count: 1 },
      [`${home}/index.ts`]: `import fs from "node:fs";${project
        .read(`${home}/index.ts`)
        .replace(
          "({ count: 0 })",
          'JSON.parse(fs.readFileSync(new URL("./data/start.json", import.meta.url), "utf8"))',
        )}`,
      [`${home}/tasks/A.json`]: {
        ...project.readJson(`${home}/tasks/A.json`),
        user: { module: "./ana.ts" },
      },
      [`${home}/ana.ts`]: 'export default () => "hello";',
      "agents/mine.ts": `import top from "top"; import nested from "nested";
        export default async ({ say }) => {
          const optional = await import("absent").catch(() => "without");
          return [top, nested, optional, await say("hi")].join();
        };`,
    });
    const command = `eval --task A --agent agents/mine.ts --queue ${redis.url}`;
    const worker = await redis.worker();

    const missing = await project.silo(command);
    expect(missing.status).toBe(2);
    expect(missing.stderr).toMatch(/dependency_missing.*On worker .*npm install nested top/);
    expect(project.list("evals")).toEqual([]);
    await expect.poll(redis.leftovers, PATIENTLY).toEqual([]);

    worker.home.write({ ...packageAt("", "top", "t"), ...packageAt("", "nested", "n") });
    await project.mustSilo(command);
    expect(JSON.parse(runsOf(project)[0].file("result.json"))).toMatchObject({
      passed: true,
      agentOutput: "t,n,without,hello",
    });
  });

  it("times out a stuck agent, and its worker goes on", async () => {
    const redis = await startRedis();
    const project = createCounter('mark(trial); if (trial === 0) for (;;); await callTool("add");');
    const worker = await redis.worker("--concurrency 1 --lost-after-ms 2s");
    const { json } = await project.mustSilo(
      `eval --task A --runs 3 --timeout-ms 3s --json --queue ${redis.url}`,
    );
    expect(json).toMatchObject({ passed: 2, failed: 1, endings: [{ reason: "timeout" }] });
    expect(worker.marks()).toEqual(["0", "1", "2"]);
  });

  it("holds all workers to one rate limit", async () => {
    const redis = await startRedis();
    const project = createCounter('mark(trial); await callTool("add");');
    const workers = await Promise.all([0, 1].map(() => redis.worker("--rate-limit 3/h")));
    const submitter = project.spawn(`eval --task A --runs 10 --queue ${redis.url}`);
    await submitter.waitFor(/3\/10/);
    expect(await redis.client.llen("silo:rollouts:wait")).toBe(7);
    expect(workers.flatMap((worker) => worker.marks())).toHaveLength(3);
  });

  it("runs an agent's command in the worker's folder", async () => {
    const redis = await startRedis();
    const project = createCounter();
    await redis.worker("", { files: { "agent.mjs": 'console.log("from the worker")' } });
    await project.mustSilo(["eval", "--agent-cmd", "node agent.mjs", "--queue", redis.url]);
    expect(runsOf(project)[0].file("result.json")).toContain("from the worker");
  });
});
