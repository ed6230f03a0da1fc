/** A read of the clock or of chance. Its stack starts at the code that made it. */
export type OutsideRead = Error;

/** Moves the year, the month, the weekday and every unit of the time of day. */
export const CLOCK_SHIFT_MS = ((403 * 24 + 7) * 60 + 11) * 60_000 + 13_017;

// Each read costs a stack trace, and a generated world may make millions.
const MOST_READS = 200;

/**
 * Runs `work` with the clock moved on by `shiftMs`, and reports its reads of `Date` and
 * `Math.random`. It patches globals, so it is only for a process that checks.
 */
export async function watchOutside<T>(
  work: () => T | Promise<T>,
  shiftMs = 0,
): Promise<{ value: T; reads: OutsideRead[] }> {
  const reads: OutsideRead[] = [];
  const RealDate = Date;
  const realNow = Date.now;
  const realRandom = Math.random;

  function note(what: string, from: (...args: never[]) => unknown): void {
    if (reads.length >= MOST_READS) return;
    const read = new Error(what);
    Error.captureStackTrace(read, from);
    reads.push(read);
  }
  function now(): number {
    note("Date.now()", now);
    return realNow() + shiftMs;
  }
  function random(): number {
    note("Math.random()", random);
    return realRandom();
  }
  function construct(target: DateConstructor, args: unknown[], as: unknown): object {
    if (args.length === 0) note("new Date()", construct);
    const given = args.length === 0 ? [realNow() + shiftMs] : args;
    return Reflect.construct(target, given, as as DateConstructor) as object;
  }
  function apply(): string {
    note("Date()", apply);
    return new RealDate(realNow() + shiftMs).toString();
  }

  RealDate.now = now;
  Math.random = random;
  globalThis.Date = new Proxy(RealDate, { construct, apply });
  try {
    return { value: await work(), reads };
  } finally {
    globalThis.Date = RealDate;
    RealDate.now = realNow;
    Math.random = realRandom;
  }
}
