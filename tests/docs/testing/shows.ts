const GAP = /^(\/\/ |# )?(\.\.\.|…)$/;

const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim().replace(/\s+/g, " "))
    .filter(Boolean);

/** Replaces what differs from one run to the next. */
export const steady = (text: string): string =>
  text
    .replace(/\b(run|eval)_\d{14}_[a-z0-9]+/g, "$1_ID")
    .replace(/\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?Z?/g, "TIME")
    .replace(/("durationMs": ?)[\d.]+/g, "$10")
    .replace(/\b\d+(\.\d+)? ?m?s\b/g, "DURATION");

/** Whether `shown` is `actual` line for line, where a line of dots stands for any lines. */
export function shows(shown: string, actual: string): boolean {
  const wanted = linesOf(shown);
  const got = linesOf(actual);
  const from = (w: number, g: number): boolean => {
    if (w === wanted.length) return g === got.length;
    if (!GAP.test(wanted[w]!)) return wanted[w] === got[g] && from(w + 1, g + 1);
    for (let next = g; next <= got.length; next++) if (from(w + 1, next)) return true;
    return false;
  };
  return from(0, 0);
}
