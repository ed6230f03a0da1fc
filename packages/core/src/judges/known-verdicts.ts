import type { TraceEvent } from "../episode/events.js";
import type { JudgeVerdict } from "./judge.js";

/** The verdicts in a trace, as a `JudgeSetup` takes them. Their usage was paid for once already. */
export function knownVerdicts(events: readonly TraceEvent[]): Map<string, JudgeVerdict> {
  const verdicts = events.flatMap((event) =>
    event.type === "verifier_result" ? (event.verdicts ?? []) : [],
  );
  return new Map(verdicts.map(({ usage: _usage, ...verdict }) => [verdict.key, verdict]));
}
