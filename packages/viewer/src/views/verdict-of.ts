import type { RunResult, TraceEvent } from "@burn0/silo-core";
import { clipJson, shortened } from "./clip.js";
import type { JudgeLine, RunView } from "./shapes.js";

type Verdict = Pick<RunView, "checks" | "violations" | "verdicts" | "reading" | "ending" | "error">;

const judgeLines = (events: TraceEvent[]): JudgeLine[] =>
  events
    .flatMap((event) => (event.type === "verifier_result" ? (event.verdicts ?? []) : []))
    .map(({ judge, question, text, reason, score }) => ({
      judge,
      score,
      question: shortened(question, 4000),
      text: shortened(text, 2000),
      reason: shortened(reason, 2000),
    }));

/** How a run was graded, and why. */
export function verdictOf(result: RunResult | undefined, events: TraceEvent[]): Verdict {
  if (!result) return { checks: [], violations: [], verdicts: [] };
  const { checks, violations = [], answer, terminationReason, error } = result;
  return {
    checks: checks.map((check) => ({ ...check, detail: shortened(check.detail ?? "") })),
    violations: violations.map((one) => ({ ...one, detail: shortened(one.detail) })),
    verdicts: judgeLines(events),
    reading: answer && {
      source: answer.source,
      value: answer.value === undefined ? undefined : clipJson(answer.value, 2000, 0),
      reason: answer.reason && shortened(answer.reason, 2000),
    },
    ending: terminationReason === "completed" ? undefined : terminationReason,
    error: error ? shortened(error, 1000) : undefined,
  };
}
