import { hideSecrets } from "@burn0/silo-core/internal";

/** A provider's refusal often quotes the key, and an agent that lets it through would store it. */
export function hideKeys<Problem extends { error?: string | null; stack?: string }>(
  problem: Problem,
): Problem {
  const { error, stack } = problem;
  if (!error) return problem;
  const hide = (text: string): string => hideSecrets(text, process.env);
  return { ...problem, error: hide(error), ...(stack && { stack: hide(stack) }) };
}
