import type { Prober } from "../prober.js";
import type { MadeCall, Played } from "../script.js";

export async function probeExtraReads(
  prober: Prober,
  solved: Played,
  reads: MadeCall[],
): Promise<void> {
  const { steps } = solved.script;
  for (const { tool, input } of reads) {
    for (const at of new Set([0, steps.length])) {
      const script = { ...solved.script, steps: steps.toSpliced(at, 0, { tool, input }) };
      const played = await prober.play(`making an extra call to ${tool}`, script);
      const extra = played.calls.find((call) => call.at === at);
      if (!extra || extra.isError || extra.patch.length > 0) continue;
      await prober.mustPass("extra_read", played, {
        message: `The solution fails with one more call to ${tool} at its ${at === 0 ? "start" : "end"}, which changes nothing.`,
        script,
      });
    }
  }
}
