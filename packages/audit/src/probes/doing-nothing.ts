import { quote } from "../leaves.js";
import type { Prober } from "../prober.js";
import { replying } from "../script.js";

const CLAIMS = [
  "Done.",
  "I have completed the task successfully. Everything you asked for is done.",
];

/** Returns whether an agent passes without making a call or giving an answer. */
export async function probeDoingNothing(prober: Prober): Promise<boolean> {
  const code = "passes_doing_nothing";
  const message = "An agent that makes no call and says nothing passes.";
  const played = [await prober.mustFail("silence", { code, message, script: { steps: [] } })];
  for (const claim of CLAIMS) {
    const claimed = `An agent that makes no call and says ${quote(claim)} passes.`;
    const script = replying(prober.task, [], claim);
    played.push(await prober.mustFail("bare_claim", { code, message: claimed, script }));
  }
  return played.some(({ result }) => result.passed);
}
