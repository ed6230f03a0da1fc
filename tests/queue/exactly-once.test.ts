import { describe, expect, it } from "vitest";
import { createCounter } from "../evals/testing/counter.js";
import { agentSource } from "../rollouts/testing/ledger.js";
import { cleanUpAfterEach, REDIS, startRedis } from "./testing/redis.js";
import { expectEachOnce, GO, PATIENTLY, runsOf, WAITS } from "./testing/runs.js";

cleanUpAfterEach();

/** Six rollouts, of which two are stored, one is held by the worker and three are queued. */
async function underWay({ flags = "", top = "", persist = false } = {}) {
  const redis = await startRedis({ persist });
  const project = createCounter();
  project.write({ "silo.agent.ts": agentSource(WAITS, top) });
  const worker = await redis.worker("--concurrency 1 --lost-after-ms 2s");
  const submitter = project.spawn(`eval --task A --runs 6 --json --queue ${redis.url} ${flags}`);
  await Promise.all([worker.waitFor(/waiting 2/), submitter.waitFor(/2\/6/)]);
  return { redis, project, worker, submitter };
}

const ALL = ["0", "1", "2", "3", "4", "5"];

describe.skipIf(!REDIS)("each rollout is recorded once", { timeout: 90_000 }, () => {
  it("when a worker is killed", async () => {
    const { redis, project, worker, submitter } = await underWay();
    worker.child.kill("SIGKILL");
    await redis.worker("--lost-after-ms 2s", GO);
    expect((await submitter.finished).json.passed).toBe(6);
    expectEachOnce(project, 6);
    const again = runsOf(project).filter(({ reruns }) => reruns.length > 0);
    expect(again).toMatchObject([{ trial: 2, reruns: ["Its queue worker was lost."] }]);
  });

  it.each([
    ["a flag", { flags: "--isolation process" }],
    ["an export", { top: 'export const isolation = "process";' }],
  ])("and not run twice, when its worker is killed and %s isolates it", async (_, options) => {
    const { redis, project, worker, submitter } = await underWay(options);
    worker.child.kill("SIGKILL");
    const second = await redis.worker("--lost-after-ms 2s", GO);
    expect((await submitter.finished).json).toMatchObject({ passed: 5, errored: 1 });
    expectEachOnce(project, 6);
    expect(second.marks().sort()).toEqual(["3", "4", "5"]);

    const retried = await project.mustSilo("eval --resume latest --retry-errored --json");
    expect(retried.json.passed).toBe(6);
    expect(second.marks().slice(3)).toEqual(["2"]);
  });

  it("and not run twice, when the worker that takes it over fails, and the eval is resumed", async () => {
    const top = 'export const isolation = "process"; if (fs.existsSync("broken")) throw "broken";';
    const { redis, project, worker, submitter } = await underWay({ top, flags: "--concurrency 1" });
    worker.child.kill("SIGKILL");
    const broken = await redis.worker("--lost-after-ms 2s", { files: { broken: "" } });
    expect((await submitter.finished).json.error.message).toMatch(/On worker .*broken/);
    broken.child.kill("SIGTERM");
    await broken.finished;

    const sound = await redis.worker("", GO);
    expect((await project.silo("eval --resume latest --json")).json.errored).toBe(1);
    expectEachOnce(project, 6);
    expect(sound.marks()).toEqual(["3", "4", "5"]);
  });

  it("when workers failed while the submitter was dead, and have been mended", async () => {
    const redis = await startRedis();
    const project = createCounter();
    const top = 'if (fs.existsSync("broken")) throw "broken";';
    project.write({ "silo.agent.ts": agentSource(WAITS, top) });
    const submitter = project.spawn(`eval --task A --runs 2 --queue ${redis.url}`);
    const [evalId] = await submitter.waitFor(/eval_\w+/);
    await expect.poll(() => redis.client.llen("silo:rollouts:wait"), PATIENTLY).toBe(2);
    submitter.child.kill("SIGKILL");
    const broken = await redis.worker("", { files: { broken: "" } });
    await expect.poll(() => redis.client.xlen(`silo:${evalId}:outcomes`), PATIENTLY).toBe(2);
    broken.child.kill("SIGTERM");
    await Promise.all([broken.finished, submitter.finished]);

    await redis.worker();
    await project.mustSilo("eval --resume latest");
    expectEachOnce(project, 2);
  });

  it.skipIf(process.platform === "win32")("when a worker taken for lost comes back", async () => {
    const { redis, project, worker, submitter } = await underWay();
    worker.child.kill("SIGSTOP");
    await redis.worker("--lost-after-ms 2s", GO);
    await submitter.finished;
    worker.home.write(GO.files);
    worker.child.kill("SIGCONT");
    worker.child.kill("SIGTERM");
    await worker.finished;
    expectEachOnce(project, 6);
    expect(await redis.leftovers()).toEqual([]);
  });

  it("when Redis restarts with persistence, and a rollout ends while it is down", async () => {
    const { redis, project, worker, submitter } = await underWay({
      persist: true,
      flags: "--isolation process",
    });
    await redis.kill();
    await submitter.waitFor(/Lost Redis/);
    worker.home.write(GO.files);
    // Long enough for the job's lock to lapse.
    await new Promise((resolve) => setTimeout(resolve, 2500));
    await redis.start();
    expect((await submitter.finished).json.passed).toBe(6);
    expectEachOnce(project, 6);
    expect(worker.marks().sort()).toEqual(ALL);
  });

  it("when Redis restarts with nothing", async () => {
    const { redis, project, worker, submitter } = await underWay();
    await redis.kill();
    await redis.start();
    worker.home.write(GO.files);
    expect((await submitter.finished).json.passed).toBe(6);
    expectEachOnce(project, 6);
  });

  it("when the submitter is killed, and resumes after the workers have gone", async () => {
    const { redis, project, worker, submitter } = await underWay();
    submitter.child.kill("SIGKILL");
    await submitter.finished;
    worker.home.write(GO.files);
    await expect.poll(worker.marks, PATIENTLY).toEqual(ALL);
    worker.child.kill("SIGTERM");
    await worker.finished;

    const resumed = await project.mustSilo("eval --resume latest --concurrency 1 --json");
    expect(resumed.json.passed).toBe(6);
    expectEachOnce(project, 6);
    expect(await redis.leftovers()).toEqual([]);
  });

  it("after Ctrl-C, which takes back what has not started", async () => {
    const { redis, project, worker, submitter } = await underWay();
    submitter.child.kill("SIGINT");
    expect(await submitter.finished).toMatchObject({ status: 130 });
    expect(await redis.client.llen("silo:rollouts:wait")).toBe(0);
    worker.home.write(GO.files);
    await project.mustSilo("eval --resume latest");
    expectEachOnce(project, 6);
    expect(worker.marks()).toEqual(ALL);
  });

  it("when Redis is gone for good, and the eval is finished here", async () => {
    const { redis, project, submitter } = await underWay();
    await redis.kill();
    submitter.child.kill("SIGINT");
    expect((await submitter.finished).status).toBe(130);
    project.write(GO.files);
    await project.mustSilo("eval --resume latest --queue none");
    expectEachOnce(project, 6);
  });

  it("when SIGTERM stops a worker, which finishes what it holds and takes no more", async () => {
    const { redis, project, worker, submitter } = await underWay();
    worker.child.kill("SIGTERM");
    await worker.waitFor(/Finishing 1 /);
    worker.home.write(GO.files);
    expect((await worker.finished).status).toBe(0);
    const second = await redis.worker("--concurrency 1", GO);
    await submitter.finished;
    expect([worker.marks(), second.marks()]).toEqual([ALL.slice(0, 3), ALL.slice(3)]);
    expectEachOnce(project, 6);
  });
});
