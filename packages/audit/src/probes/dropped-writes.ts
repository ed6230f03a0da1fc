import { quote } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { type Played, refusals } from "../script.js";
import { endsAlike, isWrite } from "../study/bookkeeping.js";

const MOST_DROPPED = 40;

export async function probeDroppedWrites(prober: Prober, solved: Played): Promise<void> {
  const { bookkeeping } = prober.study;
  const writes = solved.calls.filter((call) => isWrite(bookkeeping, call));
  for (const call of sample(writes, MOST_DROPPED, prober.random)) {
    const script = { ...solved.script, steps: solved.script.steps.toSpliced(call.at, 1) };
    const played = await prober.play(`leaving out a call to ${call.tool}`, script);
    // A later read may miss what was never made. A later write that is refused spoils the probe.
    const refused = played.calls.filter(
      ({ tool, isError }) => isError && bookkeeping.writers.has(tool),
    );
    if (refused.length > refusals(solved)) continue;
    if (endsAlike(bookkeeping, [solved, played], [call, undefined])) continue;
    await prober.countWrong("dropped_write", played, {
      code: "passes_incomplete_work",
      message: `It passes without the solution's call ${call.tool} ${quote(call.input)}.`,
      script,
      subject: call.tool,
    });
  }
}
