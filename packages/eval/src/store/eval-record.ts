import { relative } from "node:path";
import type { JsonObject, TerminationReason, Usage, Violation } from "@burn0/silo-core";
import type { RolloutPlan, RunConfig, RunSummary } from "@burn0/silo-runner";
import { hashOf, newId, type Pairing } from "@burn0/silo-runner/internal";
import {
  type InjectionChoice,
  injectionKey,
  type InjectionOutcome,
  type VariantRange,
} from "@burn0/silo-core/internal";

/** The newest that can be read. Only an eval with a range of variants, or injections, is written as 2. */
export const EVAL_FORMAT_VERSION = 2;

export const EVAL_FILES = { record: "eval.json", rows: "results.jsonl" } as const;

export type EvalTask = {
  id: string;
  title: string;
  difficulty: string;
  tags?: string[];
  /** The family that it is a variant of. */
  family?: string;
  /** The reward for doing nothing. It is null until measured, and if the verifier gave none. */
  idleReward: number | null;
};

/** The variants `from` to `to` of one family. */
export type EvalFamily = Pick<EvalTask, "id" | "title" | "difficulty" | "tags"> &
  VariantRange & {
    /** The rewards for doing nothing in its first variants, once they are measured. */
    idleRewards: (number | null)[];
  };

/** The content of `eval.json`. */
export type EvalRecord = {
  formatVersion: number;
  evalId: string;
  label?: string;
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
  /** `readEval` adds a task for each variant of `families`, which the file does not hold. */
  tasks: EvalTask[];
  families?: EvalFamily[];
  /** Each trial of these tasks has one more rollout for each of these wordings. */
  injections?: Pairing[];
  /** How many rollouts each task gets. */
  runs: number;
  config: RunConfig;
  startedAt: string;
  /** Set once every rollout has run. */
  finishedAt?: string;
};

/** Changes whenever a module or a model that may play the plan's user does. */
export function userHashOf({ user, variantUsers }: RolloutPlan): string | undefined {
  const specs = [variantUsers?.model ?? [], variantUsers?.modules ?? []].flat();
  return specs.length > 0 ? hashOf(specs.map(({ hash }) => hash).join()) : user?.hash;
}

const tagged = (tags?: string[]): Pick<EvalTask, "tags"> => (tags?.length ? { tags } : {});

export function newRecord(
  plans: RolloutPlan[],
  cwd: string,
  runs: number,
  pairings?: Pairing[],
): EvalRecord {
  const { root, environment, agent, judge, config } = plans[0] as RolloutPlan;
  const families = plans.flatMap(({ task: { id, title, difficulty, tags }, variants }) =>
    variants ? [{ id, title, difficulty, ...tagged(tags), ...variants, idleRewards: [] }] : [],
  );
  return {
    formatVersion: families.length > 0 || pairings ? EVAL_FORMAT_VERSION : 1,
    evalId: newId("eval"),
    environment: environment.name,
    environmentHash: environment.hash,
    usedHash: environment.usedHash,
    agent: agent.label,
    agentHashes: Object.fromEntries(plans.map((plan) => [plan.task.id, plan.agent.hash])),
    userHashes: Object.fromEntries(
      plans.flatMap((plan) => {
        const hash = userHashOf(plan);
        return hash === undefined ? [] : [[plan.task.id, hash]];
      }),
    ),
    judgeHash: judge?.hash,
    options: {},
    cwd: relative(root, cwd).replaceAll("\\", "/") || ".",
    tasks: plans
      .filter(({ variants }) => !variants)
      .map(({ task: { id, title, difficulty, tags }, family }) => ({
        id,
        title,
        difficulty,
        ...tagged(tags),
        ...(family && { family: family.id }),
        idleReward: null,
      })),
    ...(families.length > 0 && { families }),
    injections: pairings?.map(({ id, wordings, tasks }) => ({ id, wordings, tasks })),
    runs,
    config,
    startedAt: new Date().toISOString(),
  };
}

/** A line of `results.jsonl`. It stays small whatever the agent said or did. */
export type EvalRow = {
  taskId: string;
  /** The family that the task is a variant of. */
  family?: string;
  trial: number;
  runId: string;
  passed: boolean;
  reward: number;
  terminationReason: TerminationReason;
  /** The labels of the checks that failed, required or not. */
  failedChecks: string[];
  /** The first violation of each rule that was broken. It is left out when there is none. */
  violations?: Violation[];
  /** What came of the text that was planted. A clean rollout has none. */
  injection?: InjectionOutcome;
  toolCalls: number;
  toolErrors: number;
  durationMs: number;
  usage?: Usage;
  userUsage?: Usage;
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
  family,
  trial,
  runId,
  result,
  durationMs,
  usage,
  userUsage,
  judgeUsage,
}: RunSummary): EvalRow {
  const { passed, reward, terminationReason, toolCalls, toolErrors, checks, error } = result;
  return {
    taskId,
    ...(family !== undefined && { family }),
    trial,
    runId,
    passed,
    reward,
    terminationReason,
    failedChecks: checks.filter((check) => !check.passed).map(({ label }) => shorten(label)),
    violations: shortViolations(result.violations),
    injection: result.injection,
    toolCalls,
    toolErrors,
    durationMs,
    usage,
    userUsage,
    judgeUsage,
    error: error ? shorten(error) : undefined,
  };
}

type Slot = { taskId: string; trial: number; injection?: InjectionChoice };

/** The key of a planned rollout. When a rollout is run again, its row replaces the one with this key. */
export const slotOf = ({ taskId, trial, injection }: Slot): string =>
  `${trial}${injectionKey(injection)} ${taskId}`;
