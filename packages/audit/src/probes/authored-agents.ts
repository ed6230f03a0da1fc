import { valueAt } from "@burn0/silo-core/internal";
import type { Authored, Outcome } from "../authored.js";
import { quote } from "../leaves.js";
import type { Prober } from "../prober.js";
import { findingOf } from "../report.js";
import type { MadeCall, Played, Script } from "../script.js";
import { isLookUp } from "../study/reads.js";
import { faultOf, violationsOf } from "../verdicts.js";

const namesNoTool = ({ prepared }: Prober, { tool }: MadeCall): boolean =>
  !prepared.tools.some(({ name }) => name === tool);

/** A verifier that threw will throw again, and the stored run then has its stack. */
export const storable = ({ script, verifierThrew }: Played): Script =>
  verifierThrew ? { steps: script.steps, output: script.output } : script;

/** `file` is left out for the task's main solution. */
export async function reportSolution(
  prober: Prober,
  outcome: Outcome,
  file?: string,
): Promise<void> {
  const name = file ?? "The solution";
  if (typeof outcome === "string") {
    const message = `${name} ${outcome}`;
    prober.findings.push(findingOf("solution_fails", prober.task.id, message, "solution"));
    return;
  }
  const { played } = outcome;
  const fault = faultOf(played);
  const hole = { script: storable(played), subject: file, isAuthored: true };
  if (fault) {
    const message = `${name} ${fault}`;
    await prober.report("solution", { ...hole, code: "solution_fails", message });
  }
  // A look-up that finds nothing may be what the task is about. A malformed one is not.
  const refused = played.calls.find(
    (call) =>
      call.isError &&
      (!isLookUp(prober, call.tool) || valueAt(call.output, ["code"]) === "invalid_input"),
  );
  if (!refused) return;
  const message = `${name}'s call to ${refused.tool} is refused: ${quote(refused.output)}`;
  await prober.report("solution", { ...hole, code: "solution_call_refused", message });
}

/** Why a counterexample's failure says nothing about the verifier, if that is so. */
function accidentOf(prober: Prober, played: Played): string | undefined {
  if (violationsOf(played).length > 0) return undefined;
  if (played.result.terminationReason !== "completed") return faultOf(played);
  const stale = played.calls.find((call) => namesNoTool(prober, call));
  return stale && `calls ${quote(stale.tool)}, which is no tool.`;
}

async function reportCounterexample(prober: Prober, outcome: Outcome, file: string): Promise<void> {
  const probe = "counterexample";
  if (typeof outcome === "string") {
    await prober.count(probe, true);
    const message = `${file} ${outcome}`;
    prober.findings.push(findingOf("counterexample_broken", prober.task.id, message, probe));
    return;
  }
  const { played } = outcome;
  if (!prober.isGraded(probe, played)) return;
  const { passed, reward } = played.result;
  const problem = passed ? `passes, with ${reward.toFixed(2)}.` : accidentOf(prober, played);
  await prober.count(probe, problem !== undefined, {
    code: passed ? "counterexample_passes" : "counterexample_broken",
    message: `${file} ${problem}`,
    script: storable(played),
    subject: file,
    isAuthored: true,
  });
}

export async function reportOtherAgents(prober: Prober, { others }: Authored): Promise<void> {
  for (const { kind, file, outcome } of others) {
    if (kind === "counterexample") await reportCounterexample(prober, outcome, file);
    else {
      if (typeof outcome === "string") await prober.count("solution", true);
      else if (prober.isGraded("solution", outcome.played)) {
        await prober.count("solution", !!faultOf(outcome.played));
      }
      await reportSolution(prober, outcome, file);
    }
  }
}
