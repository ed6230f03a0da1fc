import { Silo } from "@burn0/silo";
import { afterAll, describe, expect, it } from "vitest";
import { closedPort } from "../queue/testing/redis.js";
import { removeProjects } from "../testing/project.js";
import { createCounter } from "./testing/counter.js";

afterAll(removeProjects);

/** Each rollout costs a cent. `fails=1` has its first trial meet a provider's error. */
const SPENDER = `
import { SiloError } from "@burn0/silo";
export default async ({ callTool, recordModelStep, vars, trial }) => {
  recordModelStep({ usage: { inputTokens: 90, outputTokens: 10, costUsd: 0.01 } });
  if (vars.fails && trial === 0) throw new SiloError("provider_error", "Down.");
  await callTool("add", {});
  return vars;
};`;

function createSpender() {
  const project = createCounter();
  project.write({ "silo.agent.ts": SPENDER });
  return project;
}

const open = async (project) => {
  const silo = Silo.open({ cwd: project.dir });
  return { silo, env: await silo.environments.open("counter") };
};
const idle = () => "Nothing.";

describe("labels", () => {
  it("stand for the newest eval that has them, wherever an id is taken", async () => {
    const project = createCounter();
    const { silo, env } = await open(project);
    await env.eval({ agent: idle, label: "v1" });
    const { evalId } = await env.eval({ agent: idle, label: "v1" });
    await env.eval({ agent: idle, label: "3fa9c1" });
    expect(await silo.evals.get("v1")).toMatchObject({ evalId, label: "v1" });
    expect((await silo.compare("v1", "3fa9c1")).a).toMatchObject({ evalId, label: "v1" });
    expect((await silo.export("v1", { format: "csv", out: "v1.csv" })).id).toBe(evalId);
    expect(await env.eval({ agent: idle, resume: "v1" })).toMatchObject({ evalId, label: "v1" });
    await expect(silo.evals.get("3fa9c")).rejects.toThrow('Did you mean "3fa9c1"?');
  });

  it("cannot look like an id, or hold a line break", async () => {
    const { env } = await open(createCounter());
    for (const label of ["latest", "eval_1", "run_x", "2026", "eval", "a\nb"]) {
      await expect(env.eval({ agent: idle, label })).rejects.toThrow(/label/);
    }
  });
});

describe("vars", () => {
  it("reach a file, a function and a command, and are stored with the run", async () => {
    const project = createSpender();
    const vars = { prompt: "a=b", empty: "" };
    const run = ["run", "--task", "A", "--json", "--var", "prompt=a=b", "--var", "empty="];
    const { json } = await project.mustSilo(run);
    expect(json.agentOutput).toEqual(vars);
    expect(project.readJson(`.silo/runs/${json.runId}/run.json`).config.vars).toEqual(vars);
    const command = await project.silo([...run, "--agent-cmd", "printenv SILO_VARS"]);
    expect(JSON.parse(command.json.agentOutput)).toEqual(vars);
    const { env } = await open(project);
    const report = await env.run({ task: "A", vars, agent: (input) => input.vars.prompt });
    expect(report.agentOutput).toBe("a=b");
  });

  it("are refused, unquoted, where storing them would drop or keep a secret", async () => {
    const project = createCounter();
    project.write({ ".env": "SHOP_TOKEN=hunter2-hunter2" });
    const { env } = await open(project);
    for (const vars of [
      { apiKey: "hunter2" },
      { db: "postgres://me:hunter2@db/shop" },
      { header: "Bearer hunter2-hunter2" },
      { other: "sk-hunter2hunter2hunter2hunter2" },
    ]) {
      const refusal = await env.eval({ agent: idle, vars }).catch((error) => error);
      expect(refusal.message).toContain("Vars are stored");
      expect(refusal.message).not.toContain("hunter2");
    }
    expect(project.list("evals")).toEqual([]);
  });
});

describe("budgets", () => {
  it("stop an eval, which goes on with a higher limit and the vars that it had", async () => {
    const project = createSpender();
    const first = await project.silo(
      "eval --task A --runs 6 --concurrency 1 --var p=1 --max-cost 0.02 --min-pass-rate 0.1",
    );
    expect(first.status).toBe(2);
    expect(first.stderr).toContain("2/6  2 passed, 0 failed, 0 errored  $0.0200, 200 tokens");
    expect(first.stdout).toMatch(/Budget +\$0.0200 of \$0.0200; reached\n +Gate +not met/);
    expect((await project.silo("compare latest latest --fail-if-worse")).status).toBe(1);

    const { env } = await open(project);
    const resume = (options) => env.eval({ resume: "latest", ...options });
    await expect(resume({ vars: { p: "2" } })).rejects.toThrow('started with vars {"p":"1"}');
    expect(await resume({})).toMatchObject({ rollouts: 2 });
    expect(await resume({ maxCost: 1, maxTokens: 300 })).toMatchObject({
      rollouts: 3,
      budget: { stop: "max_tokens" },
    });
    expect(await resume({ maxTokens: "none" })).toMatchObject({ passed: 6, gate: { met: true } });
    const outputs = project
      .list("runs")
      .map((id) => project.readJson(`.silo/runs/${id}/result.json`).agentOutput.p);
    expect(outputs.join("")).toBe("111111");
  });

  it("count both attempts at a rollout that was retried", async () => {
    const { env } = await open(createSpender());
    await env.eval({ tasks: ["A"], runs: 2, vars: { fails: "1" } });
    const report = await env.eval({ resume: "latest", retryErrored: true, maxCost: 1 });
    expect([report.usage.costUsd, report.budget.spent.costUsd]).toEqual([0.02, 0.03]);
  });

  it("stop at a spend that is not known, and refuse one that cannot be", async () => {
    const project = createCounter();
    project.write({ ".env": "OPENAI_API_KEY=test" });
    const { env } = await open(project);
    const baseUrl = `http://127.0.0.1:${await closedPort()}`;
    await expect(env.eval({ model: "openai/home-made", baseUrl, maxCost: 1 })).rejects.toThrow(
      "no price for openai/home-made",
    );
    await expect(env.eval({ agentCmd: "true", maxTokens: 9 })).rejects.toThrow("cannot see");
    expect(await env.eval({ agent: idle, maxCost: 1, concurrency: 1 })).toMatchObject({
      remaining: 1,
      budget: { stop: "unknown_cost" },
    });
  });
});
