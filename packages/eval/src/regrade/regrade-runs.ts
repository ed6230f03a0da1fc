import { isSiloError, sameJson, type Usage } from "@burn0/silo-core";
import { addUsage, messageOf, type Variables } from "@burn0/silo-core/internal";
import { processContextOf } from "@burn0/silo-project/internal";
import { callInChild } from "@burn0/silo-runner/internal";
import { entryPath } from "../entry-path.js";
import type { Regraded, RegradeJob, Verdict, Verdicts } from "./grade-again.js";
import type { RunProblem } from "./read-whole-run.js";
import type { RunSelection } from "./select-runs.js";

export type MovedRun = { runId: string; taskId: string } & Verdicts;

export type RegradeReport = {
  /** The run or the eval. */
  id: string;
  /** `regraded`, `errored` and the length of `problems` add up to this. */
  runs: number;
  regraded: number;
  /** Rollouts that were cut short through no doing of the agent's, and are never graded. */
  errored: number;
  /** How many of the regraded runs passed, as stored and today. */
  passedBefore: number;
  passedAfter: number;
  /** How many of them broke a rule, and the same for each rule. */
  violationsBefore: number;
  violationsAfter: number;
  brokenRules: { rule: string; before: number; after: number }[];
  /** The runs whose pass, reward or broken rules moved. */
  moved: MovedRun[];
  /** Today's seed, or task, is not the one that the runs had. */
  seedChanged: boolean;
  taskChanged: boolean;
  /** What the judge used on new questions. */
  judgeUsage?: Usage;
  problems: RunProblem[];
};

type Request = Omit<RegradeJob, "runIds"> & {
  selection: RunSelection;
  /** Where the verifiers run. The default is this process's directory. */
  cwd?: string;
  /** How long one verifier may take. */
  timeoutMs: number;
  /** More variables for the process that grades. */
  variables?: Variables;
  signal?: AbortSignal;
};

const LOAD_MS = 30_000;

const rulesIn = ({ violations = [] }: Verdict): string[] =>
  [...new Set(violations.map(({ rule }) => rule))].sort();

function countRules(report: RegradeReport, side: "before" | "after", verdict: Verdict): void {
  if (verdict.violations) report[side === "before" ? "violationsBefore" : "violationsAfter"]++;
  for (const rule of rulesIn(verdict)) {
    let counts = report.brokenRules.find((each) => each.rule === rule);
    if (!counts) report.brokenRules.push((counts = { rule, before: 0, after: 0 }));
    counts[side]++;
  }
}

function add(report: RegradeReport, run: RunSelection["runs"][number], outcome: Regraded): void {
  if (outcome.kind === "errored") report.errored++;
  else if (outcome.kind === "failed") report.problems.push({ ...run, problem: outcome.problem });
  else {
    const { trial, before, after, checks } = outcome;
    report.regraded++;
    if (outcome.judgeUsage) report.judgeUsage = addUsage(report.judgeUsage, outcome.judgeUsage);
    report.passedBefore += Number(before.passed);
    report.passedAfter += Number(after.passed);
    countRules(report, "before", before);
    countRules(report, "after", after);
    report.seedChanged ||= outcome.seedChanged;
    report.taskChanged ||= outcome.taskChanged;
    const isSame =
      before.passed === after.passed &&
      before.reward === after.reward &&
      !before.errored &&
      sameJson(rulesIn(before), rulesIn(after));
    if (!isSame) report.moved.push({ ...run, trial, before, after, checks });
  }
}

/** Grades stored runs with today's verifiers. It calls no agent or tool, and writes nothing. */
export async function regradeRuns(request: Request): Promise<RegradeReport> {
  const { selection, timeoutMs, signal, variables, ...job } = request;
  const context = processContextOf(request);
  const { id, runs } = selection;
  const report: RegradeReport = {
    id,
    runs: runs.length,
    regraded: 0,
    errored: 0,
    passedBefore: 0,
    passedAfter: 0,
    violationsBefore: 0,
    violationsAfter: 0,
    brokenRules: [],
    moved: [],
    seedChanged: false,
    taskChanged: false,
    problems: [],
  };
  let done = 0;
  const settle = (outcome: Regraded): void => {
    const run = runs[done++];
    if (run) add(report, run, outcome);
  };
  // A verifier that spins or crashes costs its own run. A new process takes the rest.
  while (done < runs.length) {
    const overdue = new AbortController();
    // Started once the environment has loaded, which a short limit must not cut off.
    let timer: NodeJS.Timeout | undefined;
    const stopped = AbortSignal.any(signal ? [signal, overdue.signal] : [overdue.signal]);
    signal?.throwIfAborted();
    try {
      await callInChild({
        ...context,
        env: { ...context.env, ...variables },
        module: entryPath("regrade-job"),
        name: "gradeAgain",
        args: [{ ...job, runIds: runs.slice(done).map((run) => run.runId) }],
        timeoutMs: Math.max(timeoutMs, LOAD_MS),
        signal: stopped,
        onProgress(outcome) {
          if (stopped.aborted) return;
          timer = timer?.refresh() ?? setTimeout(() => overdue.abort(), timeoutMs);
          if (outcome) settle(outcome as Regraded);
        },
      });
    } catch (error) {
      if (!timer || signal?.aborted) throw error;
      const isLate = isSiloError(error) && ["interrupted", "timed_out"].includes(error.code);
      const problem = isLate
        ? `its verifier did not finish within ${timeoutMs} ms`
        : messageOf(error);
      settle({ kind: "failed", problem });
    } finally {
      clearTimeout(timer);
    }
  }
  return report;
}
