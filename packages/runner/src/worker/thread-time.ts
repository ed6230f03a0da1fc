import { STALL_MS } from "../process/watchdog-protocol.js";

/** How long this thread has spent running code, as against waiting for something to do. */
const busyMs = (): number => performance.eventLoopUtilization().active;

/** How much of a shared thread one piece of work had, and how much may have gone to others. */
export class ThreadTime {
  /** Set once other work is known to have been on the thread too. */
  shared: boolean;
  /** How long it was seen to hold the thread. Only stalls are watched, so this is a lower bound. */
  heldMs = 0;
  private readonly busyAtStart = busyMs();

  constructor(shared: boolean) {
    this.shared = shared;
  }

  /** The most that others can have kept it waiting. */
  get lostMs(): number {
    return this.shared ? Math.max(0, busyMs() - this.busyAtStart - this.heldMs) : 0;
  }

  /** Whether running past this limit may be the fault of others. */
  excuses(limitMs: number): boolean {
    const noticeableMs = Math.max(limitMs / 10, Math.min(limitMs / 2, STALL_MS));
    return this.heldMs < limitMs && this.lostMs > noticeableMs;
  }
}
