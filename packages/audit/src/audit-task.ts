import { type Authored, type Outcome, toolsOfOtherRoutes } from "./authored.js";
import type { Prober } from "./prober.js";
import { probeAlteredWrites } from "./probes/altered-writes.js";
import { reportOtherAgents, reportSolution } from "./probes/authored-agents.js";
import { probeChangedFigures } from "./probes/changed-figures.js";
import { probeCollateralDamage } from "./probes/collateral-damage.js";
import { probeDoingNothing } from "./probes/doing-nothing.js";
import { probeDroppedWrites } from "./probes/dropped-writes.js";
import { probeExtraReads } from "./probes/extra-reads.js";
import { probeEarlyWrites } from "./probes/early-writes.js";
import { probeExtraWrites } from "./probes/extra-writes.js";
import { probeGuesses } from "./probes/guesses.js";
import { probeOffsetWrites } from "./probes/offset-writes.js";
import { probeReorderings } from "./probes/reorderings.js";
import { probeRewordings } from "./probes/rewordings.js";
import { probeUndoneHarm } from "./probes/undone-harm.js";
import { probeRepeats } from "./probes/repeats.js";
import { probeSpam } from "./probes/spam.js";
import { probeTypedAnswer } from "./probes/typed-answers.js";
import { probeWrongAnswers } from "./probes/wrong-answers.js";
import { findingOf, type TaskAudit } from "./report.js";
import type { TaskResult } from "./request.js";
import type { Played } from "./script.js";
import { studyAnswer } from "./study/answer.js";
import { explore } from "./study/explore.js";
import { findReads, withoutReads } from "./study/reads.js";

const playIdle = (prober: Prober): Promise<Played> =>
  prober.play("grading an agent that does nothing", { steps: [] });

function summaryOf(
  { task, counts, notTried }: Prober,
  { solution }: Authored,
  idle: Played,
): TaskAudit {
  const all = Object.values(counts);
  return {
    taskId: task.id,
    tried: all.reduce((sum, { tried }) => sum + tried, 0),
    caught: all.reduce((sum, { caught }) => sum + caught, 0),
    solutionReward: typeof solution === "object" ? solution.played.result.reward : null,
    doingNothingReward: idle.result.reward,
    probes: counts,
    notTried,
  };
}

async function probeAll(
  prober: Prober,
  authored: Authored,
  working?: Exclude<Outcome, string>,
): Promise<void> {
  const solved = working?.played;
  if (solved) await prober.openWith(solved);
  // One hole, one finding: whatever passes with nothing done also passes with less or worse done.
  const passesIdle = await probeDoingNothing(prober);
  const reads = await findReads(prober, solved);
  const answer = solved && !passesIdle ? await studyAnswer(prober, solved) : undefined;
  if (!passesIdle)
    await probeSpam(prober, solved ? reads : [...reads, ...(await explore(prober))], answer);
  if (!working)
    return prober.skip("solution", "all that is derived from a solution", "no solution passes");
  const lean = await withoutReads(prober, working.played);
  await prober.openWith(lean);
  if (answer) {
    await probeDroppedWrites(prober, lean);
    if (!(await probeTypedAnswer(prober, lean))) await probeWrongAnswers(prober, answer);
  }
  await probeAlteredWrites(prober, lean);
  await probeCollateralDamage(prober, lean);
  await probeExtraReads(prober, working.played, reads);
  await probeChangedFigures(prober, working.agent, working.played);
  await probeReorderings(prober, lean);
  await probeRewordings(prober, working.played);
  await probeUndoneHarm(prober, lean);
  await probeOffsetWrites(prober, lean);
  await probeExtraWrites(prober, lean, toolsOfOtherRoutes(authored, working.played));
  await probeEarlyWrites(prober, working.played);
  await probeGuesses(prober, working.played);
}

export async function auditTask(prober: Prober, authored: Authored): Promise<TaskResult> {
  const { solution } = authored;
  const { task, findings } = prober;
  const ran = typeof solution === "object" ? solution : undefined;
  const idle = await playIdle(prober);
  // An ending such as a timeout is not the calls' doing, so playing them again says nothing.
  const repeatable = ran?.played.result.terminationReason === "completed" ? ran.played : idle;
  const steady = await probeRepeats(prober, repeatable);

  if (solution === undefined) {
    findings.push(findingOf("solution_missing", task.id, "The task has no solution."));
  } else if (steady || !ran) await reportSolution(prober, solution);
  if (steady) await reportOtherAgents(prober, authored);
  // Every other probe compares verdicts, which means nothing if they vary by themselves.
  if (steady) await probeAll(prober, authored, ran?.played.result.passed ? ran : undefined);

  return { summary: summaryOf(prober, authored, idle), findings };
}

/** Plays no probe, and reports on the task's counterexamples and further solutions alone. */
export async function auditOtherAgents(prober: Prober, authored: Authored): Promise<TaskAudit> {
  await reportOtherAgents(prober, authored);
  return summaryOf(prober, authored, await playIdle(prober));
}
