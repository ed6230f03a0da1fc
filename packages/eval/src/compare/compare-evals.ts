import { isErrored, sameJson, SiloError, type Usage } from "@burn0/silo-core";
import { addUsage } from "@burn0/silo-core/internal";
import { tokensOf } from "../budget/spend.js";
import { brokenRules, hasViolation } from "../report/failures.js";
import { isDone } from "../report/report-of.js";
import { beyondChance } from "../statistics/beyond-chance.js";
import { unitsOf } from "../statistics/by-family.js";
import { pairedDifference, verdictOf } from "../statistics/paired-difference.js";
import { rateOf, sum } from "../statistics/task-counts.js";
import { plannedOf } from "../store/eval-injections.js";
import type { EvalRecord, EvalRow } from "../store/eval-record.js";
import { compareChecks, compareTags } from "./breakdowns.js";
import { compareFamilies, pooledPair } from "./compare-families.js";
import { compareGate } from "./compare-gate.js";
import type {
  ComparedCounts,
  ComparedSide,
  ComparedTask,
  CompareOptions,
  Comparison,
} from "./comparison.js";
import { conductOf, sentenceOf, warningsOf } from "./wording.js";

/** An eval as `readEval` and `readRows` give it. */
export type ComparedEval = { record: EvalRecord; rows: readonly EvalRow[] };

type CountsByTask = Map<string, ComparedCounts>;

function countByTask({ rows }: ComparedEval): CountsByTask {
  const byTask: CountsByTask = new Map();
  for (const { taskId, passed, terminationReason } of rows.filter(isDone)) {
    const counts = byTask.get(taskId) ?? { rollouts: 0, passed: 0, errored: 0 };
    counts.rollouts++;
    if (isErrored(terminationReason)) counts.errored++;
    else if (passed) counts.passed++;
    byTask.set(taskId, counts);
  }
  return byTask;
}

/** A family counts once, as in the difference. */
function meanByUnit(counts: [string, ComparedCounts][]): number {
  const { groups } = unitsOf(counts.map(([taskId, own]) => ({ taskId, ...own })));
  const rates = groups.map(
    (group) => sum(group.map(({ passed }) => passed)) / sum(group.map(({ rollouts }) => rollouts)),
  );
  return sum(rates) / rates.length;
}

function perRollout(rows: readonly EvalRow[]): ComparedSide["perRollout"] {
  const usage = rows.reduce<Usage | undefined>((all, row) => addUsage(all, row.usage), undefined);
  const tokens = usage ? tokensOf(usage) : 0;
  return {
    ...(usage?.costUsd !== undefined && { costUsd: usage.costUsd / rows.length }),
    ...(tokens > 0 && { tokens: tokens / rows.length }),
    durationMs: sum(rows.map((row) => row.durationMs)) / rows.length,
    toolCalls: sum(rows.map((row) => row.toolCalls)) / rows.length,
  };
}

function sideOf(
  { record, rows }: ComparedEval,
  own: CountsByTask,
  other: CountsByTask,
): ComparedSide {
  const paired = [...own].filter(([id]) => other.has(id)).map(([, counts]) => counts);
  const total = (name: keyof ComparedCounts): number => sum(paired.map((task) => task[name]));
  return {
    evalId: record.evalId,
    label: record.label,
    vars: record.config.vars,
    environment: record.environment,
    agent: record.agent,
    rollouts: total("rollouts"),
    passed: total("passed"),
    errored: total("errored"),
    violations: rows.filter((row) => other.has(row.taskId) && hasViolation(row)).length,
    passRate: meanByUnit([...own].filter(([id]) => other.has(id))),
    perRollout: perRollout(rows.filter((row) => other.has(row.taskId) && isDone(row))),
    unpairedTasks: [...own.keys()].filter((id) => !other.has(id)).sort(),
    missingRollouts: Math.max(0, plannedOf(record) - rows.filter(isDone).length),
  };
}

function rulesBrokenIn(a: EvalRow[], b: EvalRow[]): Comparison["brokenRules"] {
  const byRule = new Map<string, Comparison["brokenRules"][number]>();
  for (const [side, rows] of [
    ["b", b],
    ["a", a],
  ] as const) {
    for (const { rule, rollouts } of brokenRules(rows)) {
      byRule.set(rule, { rule, a: 0, b: 0, ...byRule.get(rule), [side]: rollouts });
    }
  }
  return [...byRule.values()];
}

function unlikeSettings(a: EvalRecord, b: EvalRecord, pairs: { taskId: string }[]): string[] {
  const settings = ({
    config,
    userHashes,
    judgeHash,
    injections,
  }: EvalRecord): Record<string, unknown> => ({
    "limits on tool calls or time": [config.maxToolCalls, config.timeoutMs],
    faults: config.faults,
    judges: judgeHash,
    injections: injections?.map(({ id, wordings }) => [id, wordings]),
    "simulated users": pairs.map(({ taskId }) => userHashes?.[taskId] ?? null),
  });
  const [first, second] = [settings(a), settings(b)];
  return Object.keys(first).filter((name) => !sameJson(first[name], second[name]));
}

/** Pairs two evals by task. Differences are B less A. It reads no files. */
export function compareEvals(
  first: ComparedEval,
  second: ComparedEval,
  options: CompareOptions = {},
): Comparison {
  const [inA, inB] = [countByTask(first), countByTask(second)];
  const [recordA, recordB] = [first.record, second.record];
  const pairs = recordB.tasks.flatMap(({ id: taskId, title }) => {
    const [a, b] = [inA.get(taskId), inB.get(taskId)];
    return a && b ? [{ taskId, title, a, b, difference: rateOf(b) - rateOf(a) }] : [];
  });
  if (pairs.length === 0) {
    throw new SiloError(
      "no_common_tasks",
      `No task ran in both ${recordA.evalId} and ${recordB.evalId}. Run both agents on the same tasks.`,
    );
  }
  const { unit, groups } = unitsOf(pairs);
  const overall = pairedDifference(groups.map(pooledPair));
  const verdict = verdictOf(overall);
  const isClear = verdict !== "inconclusive";
  const ofFamilies = compareFamilies(pairs);
  const clear = pairs.length > 1 ? beyondChance(pairs) : new Set(isClear ? pairs : []);
  const tasks = pairs.map((pair): ComparedTask => ({ ...pair, beyondChance: clear.has(pair) }));
  const moved = (sign: number): string[] =>
    tasks
      .filter((task) => Math.sign(task.difference) === sign)
      .sort((x, y) => sign * (y.difference - x.difference))
      .map((task) => task.taskId);
  const sides = {
    a: sideOf(first, inA, inB),
    b: sideOf(second, inB, inA),
    environmentChanged:
      recordA.environment !== recordB.environment ||
      recordA.environmentHash !== recordB.environmentHash,
  };
  const comparison: Comparison = {
    ...sides,
    ...overall,
    verdict,
    unit,
    ...ofFamilies,
    sentence: sentenceOf({ verdict, unit, tasks, ...ofFamilies }) + conductOf(sides),
    better: moved(1),
    worse: moved(-1),
    tasks,
    brokenRules: rulesBrokenIn(
      first.rows.filter(({ taskId }) => inB.has(taskId)),
      second.rows.filter(({ taskId }) => inA.has(taskId)),
    ),
    tags: compareTags(pairs, [...recordA.tasks, ...recordB.tasks]),
    checks: compareChecks({ a: first.rows, b: second.rows }, pairs),
    warnings: warningsOf(sides, unlikeSettings(recordA, recordB, pairs)),
  };
  return { ...comparison, gate: compareGate(comparison, second.rows, options) };
}
