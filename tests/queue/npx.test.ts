import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { createCounter } from "../evals/testing/counter.js";
import { agentSource } from "../rollouts/testing/ledger.js";
import { createProject, SILO_BIN } from "../testing/project.js";
import { cleanUpAfterEach, REDIS, startRedis } from "./testing/redis.js";
import { expectEachOnce, PATIENTLY } from "./testing/runs.js";

cleanUpAfterEach();

const HOLDS = `fs.writeFileSync("held", "");
  while (!fs.existsSync("go")) await new Promise((resolve) => setTimeout(resolve, 20));`;

describe.skipIf(!REDIS || process.platform === "win32")("a worker under npx", () => {
  it("finishes what it holds and ends, when npx gets SIGTERM", { timeout: 90_000 }, async () => {
    const redis = await startRedis();
    const home = createProject({ "package.json": {} });
    const bin = "node_modules/.bin/silo";
    home.write({ [bin]: `#!/bin/sh\nexec "${process.execPath}" "${SILO_BIN}" "$@"\n` });
    fs.chmodSync(home.path(bin), 0o755);
    const npx = spawn("npx", ["--no", "--offline", "silo", "worker", "--queue", redis.url], {
      cwd: home.dir,
      detached: true,
    });
    let said = "";
    npx.stdout.resume();
    npx.stderr.on("data", (text) => (said += text));
    // Its output stays open for as long as the worker lives.
    let isOver = false;
    const over = once(npx, "close").then(() => (isOver = true));
    onTestFinished(() => {
      if (!isOver) process.kill(-npx.pid!, "SIGKILL");
    });

    const project = createCounter();
    project.write({ "silo.agent.ts": agentSource(HOLDS) });
    const submitter = project.spawn(`eval --task A --queue ${redis.url}`);
    await expect.poll(() => home.exists("held"), PATIENTLY).toBe(true);
    npx.kill("SIGTERM");
    await expect.poll(() => said, PATIENTLY).toContain("Finishing 1 under way");
    home.write({ go: "" });

    expect((await submitter.finished).status).toBe(0);
    expectEachOnce(project, 1);
    await over;
  });
});
