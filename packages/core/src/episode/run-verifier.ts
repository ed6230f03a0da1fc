import type { SiloVerifier, VerifierContext, VerifierOutcome } from "../contracts.js";
import { isThenable } from "../tools/outcome.js";
import { score } from "../verifiers/grade.js";
import { withWorldGlobals } from "../world/world-globals.js";
import { World } from "../world/world.js";
import { LATE, within } from "./within.js";

/** The verifier may sort or change either world as it likes: none of that is kept. */
export async function runVerifier(
  verifier: SiloVerifier,
  worlds: { final: World; seed: World["seed"] },
  context: VerifierContext,
  timeoutMs: number,
): Promise<VerifierOutcome> {
  const final = worlds.final.begin();
  const initial = new World(worlds.seed).begin();
  try {
    const returned = withWorldGlobals(Reflect.get(verifier, "check"), () =>
      verifier.check(final.state, initial.state, context),
    );
    const checks = isThenable(returned) ? await within(timeoutMs, returned) : returned;
    if (checks === LATE) throw new Error(`it did not return within ${timeoutMs} ms`);
    return score(checks);
  } finally {
    final.rollback();
  }
}
