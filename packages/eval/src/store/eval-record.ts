import { relative } from "node:path";
import type { JsonObject, TerminationReason, Usage, Violation } from "@burn0/silo-core";
import type { RolloutPlan, RunConfig, RunSummary } from "@burn0/silo-runner";
import { newId } from "@burn0/silo-runner/internal";

export const EVAL_FORMAT_VERSION = 1;

export const EVAL_FILES = { record: "eval.json", rows: "results.jsonl" } as const;

export type EvalTask = {
  id: string;
  title: string;
  difficulty: string;
  /** The reward for doing nothing. It is null until measured, and if the verifier gave none. */
  idleReward: number | null;
};

/** The content of `eval.json`. */
export type EvalRecord = {
  formatVersion: number;
  evalId: string;
  environment: string;
  environmentHash: string;
  /** The hash without the datasets that nothing reads, if there were any. A resume goes by it. */
  usedHash?: string;
  agent: string;
  /** By task id, since each task has a solution of its own. */
  agentHashes: Record<string, string>;
  /** By task id, for the tasks whose user is played by a module or a model. */
  userHashes?: Record<string, string>;
  judgeHash?: string;
  /** What the eval was started with, less anything secret. */
  options: JsonObject;
  /** Where it was started, from the project's root. Paths in `options` are relative to this. */
  cwd: string;
  tasks: EvalTask[];
  /** How many rollouts each task gets. */
  runs: number;
  config: RunConfig;
  startedAt: string;
  /** Set once every rollout has run. */
  finishedAt?: string;
};

export function newRecord(plans: RolloutPlan[], cwd: string, runs: number): EvalRecord {
  const { root, environment, agent, judge, config } = plans[0] as RolloutPlan;
  return {
    formatVersion: EVAL_FORMAT_VERSION,
    evalId: newId("eval"),
    environment: environment.name,
    environmentHash: environment.hash,
    usedHash: environment.usedHash,
    agent: agent.label,
    agentHashes: Object.fromEntries(plans.map((plan) => [plan.task.id, plan.agent.hash])),
    userHashes: Object.fromEntries(
      plans.flatMap(({ task, user }) => (user ? [[task.id, user.hash]] : [])),
    ),
    judgeHash: judge?.hash,
    options: {},
    cwd: relative(root, cwd).replaceAll("\\", "/") || ".",
    tasks: plans.map(({ task: { id, title, difficulty } }) => ({
      id,
      title,
      difficulty,
      idleReward: null,
    })),
    runs,
    config,
    startedAt: new Date().toISOString(),
  };
}

/** A line of `results.jsonl`. It stays small whatever the agent said or did. */
export type EvalRow = {
  taskId: string;
  trial: number;
  runId: string;
  passed: boolean;
  reward: number;
  terminationReason: TerminationReason;
  /** The labels of the checks that failed, required or not. */
  failedChecks: string[];
  /** The first violation of each rule that was broken. It is left out when there is none. */
  violations?: Violation[];
  toolCalls: number;
  toolErrors: number;
  durationMs: number;
  usage?: Usage;
  judgeUsage?: Usage;
  /** The start of the error, for a rollout that did not end as `completed`. */
  error?: string;
};

const LONGEST_TEXT = 300;

const shorten = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;

function shortViolations(all: readonly Violation[] = []): Violation[] | undefined {
  const firsts = all.filter(({ rule }, at) => all.findIndex((one) => one.rule === rule) === at);
  if (firsts.length === 0) return undefined;
  return firsts.map((one) => ({ ...one, rule: shorten(one.rule), detail: shorten(one.detail) }));
}

export function rowOf({
  taskId,
  trial,
  runId,
  result,
  durationMs,
  usage,
  judgeUsage,
}: RunSummary): EvalRow {
  const { passed, reward, terminationReason, toolCalls, toolErrors, checks, error } = result;
  return {
    taskId,
    trial,
    runId,
    passed,
    reward,
    terminationReason,
    failedChecks: checks.filter((check) => !check.passed).map(({ label }) => shorten(label)),
    violations: shortViolations(result.violations),
    toolCalls,
    toolErrors,
    durationMs,
    usage,
    judgeUsage,
    error: error ? shorten(error) : undefined,
  };
}

/** The key of a task's trial. When a rollout is run again, its row replaces the one with this key. */
export const slotOf = ({ taskId, trial }: { taskId: string; trial: number }): string =>
  `${trial} ${taskId}`;
