const SECRET_NAME = /(API_?KEY|TOKEN|SECRET|PASSWORD)$/i;
/** A shorter value is more likely a stand-in, such as "test", that an error may well contain. */
const SHORTEST = 8;

/** A provider's refusal often quotes the key, and an agent that lets it through would store it. */
export function hideKeys<Problem extends { error: string | null; stack?: string }>(
  problem: Problem,
): Problem {
  if (problem.error === null) return problem;
  const keys = Object.entries(process.env)
    .flatMap(([name, value = ""]) =>
      SECRET_NAME.test(name) && value.length >= SHORTEST ? [value] : [],
    )
    .sort((a, b) => b.length - a.length);
  const hide = (text: string): string =>
    keys.reduce((rest, key) => rest.replaceAll(key, "***"), text);
  return {
    ...problem,
    error: hide(problem.error),
    ...(problem.stack && { stack: hide(problem.stack) }),
  };
}
