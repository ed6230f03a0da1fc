export const LATE = Symbol("late");

/** The longest delay that `setTimeout` honours. Past it, a timer fires at once. */
export const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** The promise's value, or `LATE` if it takes longer than `ms`. It leaves no timer behind. */
export async function within<Value>(
  ms: number,
  work: PromiseLike<Value>,
): Promise<Value | typeof LATE> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<typeof LATE>((resolve) => {
    timer = setTimeout(resolve, Math.min(ms, LONGEST_DELAY_MS), LATE);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
