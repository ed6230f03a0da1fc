// What a child's main thread, its watchdog thread and its parent share.
import { writeSync } from "node:fs";
import type { TerminationReason } from "@burn0/silo-core";

/** The slots of the Float64Array that both threads see. */
export const SLOT = { beat: 0, deadline: 1, longestStall: 2 } as const;

export const BEAT_MS = 100;
/** An event loop that has not turned for this long is stalled. */
export const STALL_MS = 300;
/** The global through which the watchdog asks the main thread whose code is stuck. */
export const FIND_STUCK = "silo.find-stuck";
export const NOTICE_FD = 4;

/** A clock that both threads agree on, and that the wall clock's jumps do not move. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

export type Part = "agent" | "environment";

/** The culprit, if known, and what its trace does not say: how it ended, and which rule was running. */
export type Stall = { id?: number; part?: Part; stopped?: TerminationReason; rule?: string };

export type Notice =
  | { stall: Stall }
  | { guard: number }
  | { release: number }
  | { exitValue: unknown };

/** Writes to the parent synchronously, which works while the event loop does not. */
export const notify = (notice: Notice): number =>
  writeSync(NOTICE_FD, `${JSON.stringify(notice)}\n`);
