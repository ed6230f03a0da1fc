import { quote } from "../leaves.js";
import type { Prober } from "../prober.js";
import type { Played } from "../script.js";

export async function reportSolution(prober: Prober, solved: Played): Promise<void> {
  const { script, calls } = solved;
  const { reward, checks, error, terminationReason } = solved.result;
  const failed = checks.filter((check) => !check.passed).map(({ label }) => quote(label));
  if (terminationReason !== "completed") {
    const message = `The solution ends with ${terminationReason}: ${error}`;
    // A verifier that threw will throw again, and the stored run then has its stack.
    const stored = solved.verifierThrew ? { steps: script.steps, output: script.output } : script;
    await prober.report("solution", { code: "solution_fails", message, script: stored });
  } else if (failed.length > 0) {
    const message = `The solution earns ${reward.toFixed(2)}. It fails ${failed.join(", ")}.`;
    await prober.report("solution", { code: "solution_fails", message, script });
  }
  const refused = calls.find((call) => call.isError);
  if (!refused) return;
  const message = `The solution's call to ${refused.tool} is refused: ${quote(refused.output)}`;
  await prober.report("solution", { code: "solution_call_refused", message, script });
}
