import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { processContextOf } from "@burn0/silo-project/internal";
import type { Executor, Rollout, RolloutPlan, RunSummary } from "@burn0/silo-runner";
import {
  injectionKey,
  numbersIn,
  sizeOf,
  variantId,
  type VariantRange,
  withFields,
} from "@burn0/silo-core/internal";
import { injectedPlans, planOf } from "@burn0/silo-runner/internal";
import { readBudget, SpendMeter } from "../budget/budget.js";
import type { Spend } from "../budget/spend.js";
import type { EvalReport } from "../report/eval-report.js";
import { outcomeOf, reportOf } from "../report/report-of.js";
import { type EvalRecord, type EvalRow, rowOf, slotOf } from "../store/eval-record.js";
import { injectionsByTask, plannedOf } from "../store/eval-injections.js";
import { withoutVariants, withVariants } from "../store/eval-variants.js";
import { evalDirOf } from "../store/find-evals.js";
import { lockEval } from "../store/lock.js";
import { readAttempts, readRows } from "../store/read-eval.js";
import { openRowLog, writeEval } from "../store/write-eval.js";
import { idleRewards } from "./idle-rewards.js";
import { recoverRows } from "./recover-rows.js";
import { runSweep } from "./run-sweep.js";

/** How many variants of a family have their reward for doing nothing measured. */
const IDLE_VARIANTS = 100;

/** The counts include what was done before a resume. `row` is absent from the first call. */
export type EvalProgress = {
  evalId: string;
  planned: number;
  done: number;
  passed: number;
  failed: number;
  errored: number;
  spent: Spend;
  row?: EvalRow;
  /** Faults in the environment that this rollout met. */
  warnings: string[];
};

export type EvalJob = {
  root: string;
  record: EvalRecord;
  /** One for each of the record's tasks, and one for each range of variants. */
  plans: readonly RolloutPlan[];
  concurrency: number;
  /** The eval is already stored, and only what it lacks is to be run. */
  resume?: { retryErrored: boolean };
  /** Lends an executor that `signal` interrupts. */
  withExecutor(work: (executor: Executor) => Promise<void>): Promise<void>;
  signal?: AbortSignal;
  onProgress?: (progress: EvalProgress) => void;
};

/** Trial by trial and variant by variant, so that an eval that is cut short has tried all evenly. */
function* rolloutsOf({ record, plans }: EvalJob): Generator<Rollout> {
  const own = plans.map((plan) => ({ ...plan, evalId: record.evalId }));
  const longest = Math.max(0, ...(record.families ?? []).map(sizeOf));
  const ranged = own.filter(({ variants }) => variants);
  for (let trial = 0; trial < record.runs; trial++) {
    for (const plan of own) if (!plan.variants) yield { plan, trial };
    for (let at = 0; at < longest; at++) {
      for (const plan of ranged) {
        const { from, to } = plan.variants as VariantRange;
        if (from + at <= to) yield { plan, variant: from + at, trial };
      }
    }
  }
}

/** Each clean rollout, and then its injected ones. */
function* withInjected(record: EvalRecord, rollouts: Iterable<Rollout>): Generator<Rollout> {
  const byTask = injectionsByTask(record);
  // A worker is sent each plan once, so the same objects are used for every trial and variant.
  const known = new Map<RolloutPlan, RolloutPlan[]>();
  for (const rollout of rollouts) {
    yield rollout;
    const paired = byTask.get(planOf(rollout).task.id)?.map(injectionKey);
    if (!paired) continue;
    const plans = known.get(rollout.plan) ?? injectedPlans(rollout.plan, record.injections);
    known.set(rollout.plan, plans);
    for (const plan of plans) {
      if (paired.includes(injectionKey(plan.injection))) yield { ...rollout, plan };
    }
  }
}

function* rolloutsToRun(job: EvalJob, kept: Set<string>): Generator<Rollout> {
  for (const rollout of withInjected(job.record, rolloutsOf(job))) {
    const { task, injection } = planOf(rollout);
    if (!kept.has(slotOf({ taskId: task.id, trial: rollout.trial, injection }))) yield rollout;
  }
}

/** The rows whose rollouts need not run again. */
function keptRows({ root, record, resume }: EvalJob, evalDir: string): EvalRow[] {
  if (!resume) return [];
  const log = openRowLog(evalDir);
  try {
    for (const row of recoverRows(root, record.evalId, readRows(evalDir))) log.append(row);
  } finally {
    log.close();
  }
  return readRows(evalDir).filter((row) =>
    resume.retryErrored ? outcomeOf(row) !== "errored" : row.terminationReason !== "interrupted",
  );
}

/** Keeps counts and no rows, so memory does not grow with the eval. */
async function sweep(job: EvalJob, evalDir: string): Promise<void> {
  const { record, concurrency, signal, onProgress } = job;
  const planned = plannedOf(record);
  const counts = { evalId: record.evalId, planned, done: 0, passed: 0, failed: 0, errored: 0 };
  const count = (row: EvalRow): EvalRow => {
    counts.done++;
    counts[outcomeOf(row)]++;
    return row;
  };
  const rollouts = rolloutsToRun(job, new Set(keptRows(job, evalDir).map(count).map(slotOf)));
  const meter = new SpendMeter(record, readAttempts(evalDir));
  const isSpent = (): boolean => meter.budget.stop !== undefined;
  const log = openRowLog(evalDir);
  const onRun = (run: RunSummary): void => {
    const row = count(rowOf(run));
    log.append(row);
    meter.add(row);
    onProgress?.(withFields(counts, { spent: meter.budget.spent, row, warnings: run.warnings }));
  };
  try {
    onProgress?.({ ...counts, spent: meter.budget.spent, warnings: [] });
    await job.withExecutor((executor) =>
      runSweep({ executor, rollouts, concurrency, signal, isSpent, onRun }),
    );
  } finally {
    log.close();
  }
}

async function addIdleRewards(job: EvalJob, evalDir: string, signal: AbortSignal): Promise<void> {
  const { root, record, plans } = job;
  const { families = [] } = record;
  const sampleOf = (range: VariantRange): number[] => numbersIn(range, IDLE_VARIANTS);
  const unmeasured = new Set(
    record.tasks.flatMap((task) => (task.idleReward === null ? task.id : [])),
  );
  const tasks = plans.flatMap((plan) => {
    const family = plan.variants && families.find(({ id }) => id === plan.task.id);
    if (!family) return unmeasured.has(plan.task.id) ? [plan.task] : [];
    const lacking = sampleOf(family).filter((_, at) => typeof family.idleRewards[at] !== "number");
    return lacking.map((variant) => planOf({ plan, variant }).task);
  });
  if (!plans[0] || tasks.length === 0) return;
  const context = processContextOf({ root, cwd: resolve(root, record.cwd) });
  const rewards = await idleRewards(plans[0].environment, tasks, signal, context);
  for (const task of record.tasks) task.idleReward ??= rewards.get(task.id) ?? null;
  for (const family of families) {
    family.idleRewards = sampleOf(family).map(
      (number, at) => family.idleRewards[at] ?? rewards.get(variantId(family.id, number)) ?? null,
    );
  }
  writeEval(evalDir, record);
}

async function sweepAndMeasure(job: EvalJob, evalDir: string): Promise<void> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  if (job.signal?.aborted) stop();
  job.signal?.addEventListener("abort", stop);
  // The sweep goes first, so that its workers start before the process that measures.
  const sweeping = sweep(job, evalDir);
  sweeping.catch(stop);
  const ends = await Promise.allSettled([sweeping, addIdleRewards(job, evalDir, stopping.signal)]);
  job.signal?.removeEventListener("abort", stop);
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}

/** Stores an eval, runs the rollouts that it lacks, and reports on all of it. */
export async function driveEval(given: EvalJob): Promise<EvalReport> {
  const record = {
    ...structuredClone(withoutVariants(given.record)),
    finishedAt: undefined,
  } as EvalRecord;
  const job = { ...given, record };
  const evalDir = evalDirOf(job.root, record.evalId);
  if (job.resume && !existsSync(evalDir)) {
    throw new SiloError("eval_not_found", `No eval "${record.evalId}".`);
  }
  const unlock = lockEval(evalDir);
  try {
    writeEval(evalDir, record);
    await sweepAndMeasure(job, evalDir);
    const budget = readBudget(record, evalDir);
    const report = { ...reportOf(withVariants(record), readRows(evalDir)), budget };
    if (report.remaining > 0) return report;
    const finishedAt = new Date().toISOString();
    writeEval(evalDir, { ...record, finishedAt });
    return { ...report, finishedAt };
  } catch (error) {
    // An eval whose agent never loaded holds nothing, and would only take the name "latest".
    if (!job.resume && readRows(evalDir).length === 0) {
      rmSync(evalDir, { recursive: true, force: true });
    }
    throw error;
  } finally {
    unlock();
  }
}
