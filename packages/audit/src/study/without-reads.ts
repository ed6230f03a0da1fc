import { sameJson } from "@burn0/silo-core";
import type { Prober } from "../prober.js";
import type { Played } from "../script.js";

/**
 * The solution less the calls that change nothing, if it is graded the same without them. Reads
 * are most of a solution's cost, and only pad a counterexample.
 */
export async function withoutReads(prober: Prober, solved: Played): Promise<Played> {
  const { script, calls, result, statePatch } = solved;
  const reads = new Set(calls.filter(({ patch }) => patch.length === 0).map(({ at }) => at));
  if (reads.size === 0) return solved;
  const steps = script.steps.filter((_, at) => !reads.has(at));
  const lean = await prober.play("leaving out the solution's reads", { ...script, steps });
  const alike = sameJson([lean.result.checks, lean.statePatch], [result.checks, statePatch]);
  return alike ? lean : solved;
}
