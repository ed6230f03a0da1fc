import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { Silo } from "@burn0/silo";
import { afterAll, describe, expect, it } from "vitest";
import { createCounter } from "../evals/testing/counter.js";
import { closeModelServers, startModelServer } from "../testing/model-server.js";
import { createProject, SILO_BIN } from "../testing/project.js";
import { cleanUpAfterEach, closedPort, REDIS, startRedis } from "./testing/redis.js";
import { PATIENTLY, runsOf } from "./testing/runs.js";

cleanUpAfterEach();
afterAll(closeModelServers);

const PASSWORD = "open sesame@9f3k";
const CHECKOUT = dirname(dirname(SILO_BIN));

/** Another installation of the built CLI. */
function install(version, packages) {
  const home = createProject({ "package.json": { name: "@burn0/silo", type: "module", version } });
  fs.cpSync(dirname(SILO_BIN), home.path("dist"), { recursive: true });
  const { dependencies } = JSON.parse(fs.readFileSync(join(CHECKOUT, "package.json"), "utf8"));
  for (const name of [...Object.keys(dependencies), ...packages]) {
    fs.mkdirSync(dirname(home.path("node_modules", name)), { recursive: true });
    fs.symlinkSync(
      join(CHECKOUT, "node_modules", name),
      home.path("node_modules", name),
      "junction",
    );
  }
  return home;
}

const storedText = (project) =>
  fs
    .readdirSync(project.path(".silo"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(join(entry.parentPath, entry.name), "utf8"))
    .join();

describe("a queue that cannot be used", { timeout: 60_000 }, () => {
  it.each(["eval", "worker"])("is an error from %s, without the password", async (command) => {
    const project = createCounter();
    const place = `127.0.0.1:${await closedPort()}`;
    for (const [args, message] of [
      [["--queue", `redis://:${PASSWORD}@${place}`], `Cannot reach Redis at redis://${place} (`],
      [["--queue", `redis://:open/sesame@${place}`], "Percent-encode"],
      [["--queue", `redis://${place}?password=sesame`], "--queue must be"],
      [["--queue", `http://:sesame@${place}`], "--queue must be"],
      [[`redis://:sesame@${place}`], "error"],
    ] as const) {
      const { status, stdout, stderr } = await project.silo([command, ...args]);
      expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
      expect(stdout + stderr).not.toContain("sesame");
    }
    expect(project.list("evals")).toEqual([]);
  });

  it("gives up on a server that never answers", async () => {
    const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
    await once(silent, "listening");
    const { port } = silent.address() as AddressInfo;
    const { stderr } = await createProject().silo(`worker --queue redis://127.0.0.1:${port}`);
    silent.close();
    expect(stderr).toMatch(/queue_unreachable.*no answer in 5 s/);
  });

  it("names the packages to install", async () => {
    const args = ["dist/silo.js", "worker", "--queue", `redis://127.0.0.1:${await closedPort()}`];
    const { stderr } = spawnSync(process.execPath, args, { cwd: install("1.0.0", []).dir });
    expect(String(stderr)).toMatch(/dependency_missing.*npm install bullmq@6 ioredis@6/);
  });

  it("refuses a function, a skill, a command that holds a key, and a bad rate limit", async () => {
    const silo = Silo.open({ cwd: createCounter().dir });
    const env = await silo.environments.open("counter");
    const queue = `redis://127.0.0.1:${await closedPort()}`;
    await expect(env.eval({ queue, agent: async () => "" })).rejects.toThrow(/function cannot/);
    await expect(env.eval({ queue, agentCmd: "API_KEY=abc node a" })).rejects.toThrow(
      /holds a key/,
    );
    const withSkill = { queue, skill: "notes" };
    await expect(env.eval(withSkill)).rejects.toThrow(/--skill cannot/);
    await expect(silo.worker({ queue, rateLimit: "5" })).rejects.toThrow(/such as 5\/s/);
  });
});

describe.skipIf(!REDIS)("a queue", { timeout: 90_000 }, () => {
  it("takes its password from the URL or a variable, and keeps it nowhere", async () => {
    const redis = await startRedis({ password: PASSWORD });
    const project = createCounter('return process.env.SILO_QUEUE_PASSWORD ?? "unseen";');
    const withLogin = (password) => ["eval", "--queue", redis.url.replace("//", `//:${password}@`)];
    const refused = [
      await project.silo(withLogin("wrong sesame")),
      await project.silo(`eval --queue ${redis.url}`),
    ];
    for (const { stderr } of refused) expect(stderr).toContain("queue_login_failed");

    const worker = await redis.worker("", { env: { SILO_QUEUE_PASSWORD: PASSWORD } });
    const ran = await project.mustSilo(withLogin(PASSWORD));
    worker.child.kill("SIGTERM");
    expect(runsOf(project)[0].file("result.json")).toContain("unseen");
    const printed = JSON.stringify([refused, ran, await worker.finished]);
    expect(printed + storedText(project)).not.toContain("sesame");
  });

  it("says so when Redis has no such database, or no room", async () => {
    const redis = await startRedis();
    const project = createCounter();
    expect((await project.silo(`eval --queue ${redis.url}/99`)).stderr).toMatch(/queue_failed.*DB/);
    await redis.client.config("SET", "maxmemory", "1");
    expect((await project.silo(`eval --queue ${redis.url}`)).stderr).toMatch(/queue_failed.*OOM/);
  });

  it("takes model keys from the worker, and sends none through Redis", async () => {
    const key = "sk-test-4f9a1c7e2b8d";
    const redis = await startRedis();
    const server = await startModelServer([{ text: "Done." }], { key });
    const project = createCounter();
    const env = { OPENAI_API_KEY: undefined, OPENAI_BASE_URL: server.url };
    const command = `eval --task A --model openai/m --queue ${redis.url}`;

    const keyless = await redis.worker("", { env });
    expect((await project.silo(command, { env })).stderr).toMatch(/api_key_missing +On worker/);
    keyless.child.kill("SIGTERM");
    await keyless.finished;

    const own = "sk-the-submitters-own";
    const waiting = project.spawn(command, { env: { ...env, OPENAI_API_KEY: own } });
    const [evalId] = await waiting.waitFor(/eval_\w+/);
    const jobs = () => redis.client.lrange("silo:rollouts:wait", 0, -1);
    await expect.poll(jobs, PATIENTLY).toHaveLength(1);
    const blobs = await redis.client.hvalsBuffer(`silo:${evalId}:blobs`);
    const data = await redis.client.hget(`silo:rollouts:${(await jobs())[0]}`, "data");
    const sent = [data, ...blobs.map((blob) => gunzipSync(blob).toString())].join();
    expect([sent.includes("openai/m"), sent.includes(own)]).toEqual([true, false]);

    await redis.worker("", { env, files: { ".env": `OPENAI_API_KEY=${key}` } });
    await project.mustSilo(command, { env });
    expect((await waiting.finished).status).toBe(0);
    expect([server.requests.length, server.refusals]).toEqual([2, []]);
    expect(storedText(project)).not.toContain(key);
  });

  it("stops an eval that meets a worker of another version, sooner or later", async () => {
    const redis = await startRedis();
    const project = createCounter();
    const waiting = project.spawn(`eval --queue ${redis.url}`);
    await waiting.waitFor(/No workers yet/);
    const { dir: cwd } = install("99.0.0", ["bullmq", "ioredis"]);
    const args = ["dist/silo.js", "worker", "--queue", redis.url];
    const other = spawn(process.execPath, args, { cwd, stdio: "ignore" });
    try {
      const message = /version_mismatch +Worker .* runs Silo 99\.0\.0, and this eval runs \d/;
      expect((await waiting.finished).stderr).toMatch(message);
      expect((await project.silo(`eval --queue ${redis.url}`)).stderr).toMatch(message);
      expect(project.list("runs")).toEqual([]);
    } finally {
      if (other.kill("SIGTERM")) await once(other, "exit");
    }
  });

  const names = ["run.json", "trace.jsonl", "state-diff.json", "state-patch.json", "result.json"];
  const files = Object.fromEntries(names.map((name) => [name, "{}"]));
  const runId = "run_20260101000000_aaaaaaaa";

  it.each([
    ["its id is not a run's", { runId: "../outside", files }],
    ["its files are not a run's", { runId, files: { ...files, "../../outside": "" } }],
    ["it is not a finished run", { runId, files }],
    ["it cannot be read", null],
  ])("stores nothing of a result when %s", async (why, outcome) => {
    const redis = await startRedis();
    const project = createCounter();
    const submitter = project.spawn(`eval --task A --queue ${redis.url}`);
    const [evalId] = await submitter.waitFor(/eval_\w+/);
    const jobs = () => redis.client.hkeys(`silo:${evalId}:tickets`);
    await expect.poll(jobs, PATIENTLY).toHaveLength(1);
    const bytes = gzipSync(JSON.stringify(outcome));
    await redis.client.xadd(`silo:${evalId}:outcomes`, "*", (await jobs())[0], bytes);
    expect((await submitter.finished).stderr).toContain(`was not stored: ${why}`);
    expect([project.list("runs"), project.exists(".silo/outside")]).toEqual([[], false]);
  });
});
