import {
  isErrored,
  type JsonObject,
  type RunResult,
  type SiloTask,
  type TerminationReason,
  type Usage,
  type Violation,
} from "@burn0/silo-core";
import {
  createSeed,
  findVariant,
  messageOf,
  patchedSeed,
  setUpStored,
  type TaskSeed,
} from "@burn0/silo-core/internal";
import type { CompiledEnvironment } from "@burn0/silo-project";
import {
  type CallHost,
  type PreparedEnvironment,
  readSeed,
  type RunRecord,
} from "@burn0/silo-runner";
import {
  driftFrom,
  judgeOfRun,
  lostSeedFile,
  openEpisode,
  type PluginSpec,
  prepareEnvironment,
  readSeedPatch,
  setUpPlan,
} from "@burn0/silo-runner/internal";
import { readFinishedRun, readWholeTrace, unusable } from "./read-whole-run.js";

export type RegradeJob = {
  root: string;
  environment: CompiledEnvironment;
  /** Today's tasks. A run of one that is gone is graded with the task that it stored. */
  tasks: SiloTask[];
  runIds: string[];
  /** Answers the questions that a run holds no verdict of this judge for. */
  judge?: PluginSpec;
};

export type Verdict = {
  passed: boolean;
  reward: number;
  errored: boolean;
  /** Left out when no rule was broken. */
  violations?: Violation[];
};

/** A side on which the check did not exist is null. */
export type MovedCheck = {
  label: string;
  before: boolean | null;
  after: boolean | null;
  detail: string;
};

export type Verdicts = { trial: number; before: Verdict; after: Verdict; checks: MovedCheck[] };

export type Regraded =
  | { kind: "failed"; problem: string }
  | { kind: "errored" }
  | ({ kind: "graded"; seedChanged: boolean; taskChanged: boolean; judgeUsage?: Usage } & Verdicts);

const verdictOf = ({ passed, reward, terminationReason, violations }: RunResult): Verdict => ({
  passed,
  reward,
  errored: isErrored(terminationReason),
  ...(violations?.length && { violations }),
});

function movedChecks(before: RunResult, after: RunResult): MovedCheck[] {
  const unmatched = [...before.checks];
  const all = after.checks.map(({ label, passed, detail }): MovedCheck => {
    const at = unmatched.findIndex((old) => old.label === label);
    const [old] = at < 0 ? [] : unmatched.splice(at, 1);
    return { label, before: old?.passed ?? null, after: passed, detail };
  });
  for (const { label, passed } of unmatched) {
    all.push({ label, before: passed, after: null, detail: "" });
  }
  return all.filter((each) => each.before !== each.after);
}

/**
 * Some stored runs of format 1 record a verifier that spun or crashed in place of the agent's ending,
 * and only these words show it. The ending is then taken to be the usual one.
 */
function agentsEnding(
  end: { terminationReason: TerminationReason; error: string | null },
  { verifier }: RunRecord,
): TerminationReason {
  const diedGrading =
    end.terminationReason === "environment_error" &&
    end.error?.startsWith(`The verifier ${verifier.id} `);
  return diedGrading ? "completed" : end.terminationReason;
}

function graderFor(
  { root, environment, tasks, judge: todaysJudge }: RegradeJob,
  prepared: PreparedEnvironment,
): (runId: string) => Promise<Regraded> {
  const { module, limits } = prepared;
  const bases = new Map<string, JsonObject>();
  const seedFor = (record: RunRecord): TaskSeed => {
    const { seedHash } = record;
    const stored = bases.get(seedHash) ?? readSeed(root, { seedHash });
    const patch = readSeedPatch(root, record);
    if (!stored || !patch) {
      throw unusable(`its seed, ${lostSeedFile(root, record)}, is missing or damaged`);
    }
    const base = createSeed(stored, limits);
    bases.set(seedHash, base);
    return patchedSeed(base, patch);
  };
  const driftOf = (record: RunRecord, task: SiloTask) => {
    try {
      const { injection } = record;
      return driftFrom(record, setUpPlan(prepared, { environment, task, injection }));
    } catch {
      // The run is graded on its own seed, even where today's cannot be made.
      return { seedChanged: true, taskChanged: true };
    }
  };
  const todaysTasks = new Map(tasks.map((task) => [task.id, task]));
  // No tool runs, and today's might not bind to yesterday's world.
  const toolless = { ...prepared, module: { ...module, bindTools: () => [] } };

  return async (runId) => {
    const run = readFinishedRun(root, runId);
    const { record, result: before } = run;
    const events = readWholeTrace(run);
    const end = events.find((event) => event.type === "run_end");
    const reason = end && agentsEnding(end, record);
    if (!end || !reason || isErrored(reason)) return { kind: "errored" };
    const task = todaysTasks.get(record.taskId) ?? record.task;
    const answer = events.find((event) => event.type === "agent_output");
    const history = events.slice(0, events.indexOf(answer ?? end));
    if (record.family !== undefined && !findVariant(module, task.id)) {
      throw unusable(`its family "${record.family}", whose check would grade it, is gone`);
    }
    const setup = setUpStored(module, task, seedFor(record), record.injection);
    const judge = judgeOfRun(record, events, todaysJudge);
    const episode = openEpisode(toolless, { environment, task }, { setup, history, judge });
    const { result: after, judgeUsage } = await episode.finish({ output: answer?.output, reason });
    if (isErrored(after.terminationReason)) return { kind: "failed", problem: after.error ?? "" };
    return {
      kind: "graded",
      judgeUsage,
      trial: record.trial,
      before: verdictOf(before),
      after: verdictOf(after),
      checks: movedChecks(before, after),
      ...driftOf(record, task),
    };
  };
}

/** Runs the environment's code here. Its progress is null once loaded, then one `Regraded` a run. */
export async function gradeAgain(job: RegradeJob, host: CallHost): Promise<void> {
  const grade = graderFor(job, await prepareEnvironment(job.environment));
  host.progress(null);
  for (const runId of job.runIds) {
    // Lets the last report out, in case the next verifier never yields.
    await new Promise((resolve) => setImmediate(resolve));
    host.progress(
      await grade(runId).catch((error: unknown) => ({ kind: "failed", problem: messageOf(error) })),
    );
  }
}
