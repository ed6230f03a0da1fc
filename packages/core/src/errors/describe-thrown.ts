/** The message of whatever was thrown, which need not be an Error. */
export function messageOf(thrown: unknown): string {
  try {
    if (typeof thrown !== "object" || thrown === null) return String(thrown);
    const { message } = thrown as { message?: unknown };
    return typeof message === "string" ? message : JSON.stringify(thrown);
  } catch {
    return "a value that cannot be printed";
  }
}

export function stackOf(thrown: unknown): string | undefined {
  const stack = (thrown as { stack?: unknown } | null | undefined)?.stack;
  return typeof stack === "string" ? stack : undefined;
}
