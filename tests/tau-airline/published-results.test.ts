import { createEpisode } from "@burn0/silo";
import { loadEnvironment } from "@burn0/silo-project";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { closeModelServers, startModelServer } from "../testing/model-server.js";
import { removeProjects } from "../testing/project.js";
import { CLONE, importedProject, readRecordings, REPLAY_AGENT, taskIdOf } from "./testing/clone.js";

if (!CLONE) console.warn("Skipping τ-bench's results: set TAU_BENCH_DIR to a clone of τ-bench.");

/** A recorded result as data. The recordings say `province` where the dataset says `state`. */
function recordedOutput(text) {
  try {
    return JSON.parse(text.replace('"province":', '"state":'));
  } catch {
    return text;
  }
}

describe.skipIf(!CLONE)("τ-bench's published results (needs TAU_BENCH_DIR)", () => {
  let project, recordings;
  beforeAll(() => {
    project = importedProject(CLONE);
    recordings = readRecordings(CLONE);
  });
  afterAll(closeModelServers);
  afterAll(removeProjects);

  const keyOf = (taskId, trial) => `${taskId} trial ${trial}`;
  const recorded = () =>
    Object.fromEntries(
      recordings.map(({ task_id, trial, reward, traj }) => [
        keyOf(taskIdOf(task_id), trial),
        [reward, "completed", traj.filter(({ role }) => role === "tool").length],
      ]),
    );
  async function evaluate(flags, trial) {
    const { json } = await project.silo(["eval", "--env", "tau-airline", ...flags, "--json"]);
    const lines = project.read(`.silo/evals/${json.evalId}/results.jsonl`).trim().split("\n");
    const verdicts = lines
      .map((line) => JSON.parse(line))
      .map((row) => [
        keyOf(row.taskId, trial ?? row.trial),
        [Number(row.passed), row.terminationReason, row.toolCalls],
      ]);
    return { report: json, verdicts: Object.fromEntries(verdicts) };
  }

  it("validates with no findings", async () => {
    expect((await project.silo("env validate --json")).json).toMatchObject({
      findings: [],
      counts: { tasks: 50, tools: 14, verifiers: 50 },
    });
  });

  it("gives each of the 1,164 calls its recorded result, or refuses it", async () => {
    const { module, tasks } = await loadEnvironment({ cwd: project.dir });
    const counts = { calls: 0, refused: 0 };
    for (const { task_id, trial, traj } of recordings) {
      const episode = createEpisode({ environment: module, task: tasks[task_id] });
      for (const [at, { tool_calls }] of traj.entries()) {
        if (!tool_calls) continue;
        const { name, arguments: input } = tool_calls[0].function;
        const { output, isError = false } = await episode.callTool(name, JSON.parse(input));
        const { content } = traj[at + 1];
        const where = `${keyOf(task_id, trial)}, message ${at}: ${name}`;
        expect(isError, where).toBe(content.startsWith("Error"));
        if (isError) expect(output.code, where).not.toBe("internal_error");
        else expect(output, where).toEqual(recordedOutput(content));
        counts.calls += 1;
        counts.refused += Number(isError);
      }
    }
    expect(counts).toEqual({ calls: 1164, refused: 73 });
  });

  it("gives the replay agent the 200 recorded verdicts, and the published pass^k", async () => {
    const { report, verdicts } = await evaluate(["--agent", REPLAY_AGENT, "--runs", "4"]);
    expect(verdicts).toEqual(recorded());
    expect(report).toMatchObject({ rollouts: 200, passed: 84 });
    expect(Object.values(report.passHatK).map((rate) => rate.toFixed(3))).toEqual([
      "0.420",
      "0.273",
      "0.220",
      "0.200",
    ]);
    const shown = await project.mustSilo(["evals", "show", report.evalId]);
    expect(shown.stdout).toContain("k=1 42%, k=2 27.3%, k=3 22%, k=4 20%");
  });

  it("gives the built-in agent the same verdicts when a server plays both sides", async () => {
    const ofRole = (messages, wanted) => messages.filter(({ role }) => role === wanted);
    // The model's name says which side and which trial. The opening or the brief says which task.
    const server = await startModelServer(({ body, system, messages }) => {
      const [side, trial] = body.model.split("-");
      const { task_id } = recordings.find(({ trial: first, info, traj }) =>
        side === "user"
          ? system.includes(`\n${info.task.instruction}\n`)
          : first === 0 && traj[1].content === messages[0].text,
      );
      const { traj } = recordings.find(
        (one) => one.task_id === task_id && one.trial === Number(trial),
      );
      const played = ofRole(messages, "assistant").length;
      if (side === "user")
        return { text: ofRole(traj, "user")[played + 1]?.content ?? "###STOP###" };
      // Silo lets an agent answer a user's parting words, which τ-bench did not record.
      const { content, tool_calls } = ofRole(traj, "assistant")[played] ?? { content: "Goodbye." };
      return { text: content, calls: tool_calls?.map((call) => call.function) };
    });

    const verdicts = {};
    for (const trial of [0, 1, 2, 3]) {
      const models = ["--model", `openai/agent-${trial}`, "--user-model", `openai/user-${trial}`];
      const flags = [...models, "--base-url", server.url, "--runs", "1"];
      Object.assign(verdicts, (await evaluate(flags, trial)).verdicts);
    }
    expect(server.refusals).toEqual([]);
    expect(verdicts).toEqual(recorded());
  }, 600_000);

  it("finds the 19 tasks that doing nothing passes, and the one that spam adds", async () => {
    const { status, json } = await project.silo("env audit --json");
    const found = {};
    for (const { code, probe, taskId } of json.findings)
      (found[`${code} ${probe}`] ??= []).push(taskId);
    // Worked out from the tasks alone: these expect no write and no output.
    const idle = recordings
      .filter(({ trial, info: { task } }) => trial === 0 && task.outputs.length === 0)
      .filter(
        ({ info }) =>
          !info.task.actions.some(({ name }) => /^(book|cancel|send|update)_/.test(name)),
      )
      .map(({ task_id }) => taskIdOf(task_id))
      .sort();
    expect([status, idle.length]).toEqual([1, 19]);
    expect(found).toEqual({
      "passes_doing_nothing silence": idle,
      "passes_undone_harm undone_harm": json.tasks.map(({ taskId }) => taskId),
      "passes_answer_spam spam_without_writes": ["TASK-044"],
      "passes_answer_spam spam_after_writes": ["TASK-002", "TASK-008", "TASK-009"],
    });
  });
});
