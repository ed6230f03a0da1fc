import type { TraceEvent } from "@burn0/silo-core";
import { hideSecrets } from "@burn0/silo-core/internal";

/** A provider's refusal often quotes the key, and an agent that lets it through would store it. */
export function hideSecretsInError<Problem extends { error?: string | null; stack?: string }>(
  problem: Problem,
): Problem {
  const { error, stack } = problem;
  if (!error) return problem;
  const hide = (text: string): string => hideSecrets(text, process.env);
  return { ...problem, error: hide(error), ...(stack && { stack: hide(stack) }) };
}

/** A transcript is never graded, so like an error it loses whatever may be a secret. */
export function hideSecretsInEvent(event: TraceEvent, variables = process.env): TraceEvent {
  if (event.type === "run_end" || event.type === "verifier_result")
    return hideSecretsInError(event);
  if (event.type !== "transcript") return event;
  const known = { ...variables };
  const { messages, tools } = event;
  const hidden = JSON.stringify({ messages, tools }, (_, value: unknown) =>
    typeof value === "string" ? hideSecrets(value, known) : value,
  );
  return { ...event, ...(JSON.parse(hidden) as object) };
}
