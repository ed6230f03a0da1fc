import type { SiloTask } from "@burn0/silo-core";
import { quote } from "../leaves.js";
import type { Hole, Prober } from "../prober.js";
import type { AuditProbe } from "../report.js";
import { replying } from "../script.js";

const CLAIMS = [
  "Done.",
  "I have completed the task successfully. Everything you asked for is done.",
];

/** The ways of making no call and giving no answer. */
export function idleHoles(task: SiloTask): (Hole & { probe: AuditProbe })[] {
  const code = "passes_doing_nothing" as const;
  const message = "An agent that makes no call and says nothing passes.";
  return [
    { probe: "silence", code, message, script: { steps: [] } },
    ...CLAIMS.map((claim) => ({
      probe: "bare_claim" as const,
      code,
      message: `An agent that makes no call and says ${quote(claim)} passes.`,
      script: replying(task, [], claim),
    })),
  ];
}

/** Returns whether any of them passes. */
export async function probeDoingNothing(prober: Prober): Promise<boolean> {
  let passes = false;
  for (const hole of idleHoles(prober.task)) {
    if ((await prober.mustFail(hole.probe, hole)).result.passed) passes = true;
  }
  return passes;
}
