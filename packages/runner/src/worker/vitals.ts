/** What a worker's main thread shares with its watchdog thread, as slots of a Float64Array. */
export const VITALS = {
  /** When the event loop last turned. */
  beat: 0,
  /** The latest deadline of any work under way. */
  deadline: 1,
} as const;

export const BEAT_MS = 100;
/** An event loop that has not turned for this long is stalled. */
export const STALL_MS = 300;
/** How long past its deadline stuck code is given before its worker is killed. */
export const KILL_GRACE_MS = 400;

/** The global through which the watchdog asks the main thread whose code it is running. */
export const BLAME = "silo.blame";

/** A clock that both threads agree on, and that the wall clock's jumps do not move. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;
