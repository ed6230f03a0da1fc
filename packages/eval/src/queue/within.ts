/** Waits for tidying up, but not for a Redis that is gone. What is left behind lapses. */
export async function within(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise((resolve) => (timer = setTimeout(resolve, ms)));
  await Promise.race([work.catch(() => {}), timeUp]);
  clearTimeout(timer);
}
