import type { EventLoopUtilization } from "node:perf_hooks";

const WINDOW_MS = 100;
const BUSY = 0.75;

/** Says whether this thread has lately been short of CPU. It starts at its first use, after loading. */
export function busyMeter(): () => boolean {
  let since: EventLoopUtilization | undefined;
  let busy = false;
  return () => {
    since ??= performance.eventLoopUtilization();
    const { idle, active, utilization } = performance.eventLoopUtilization(since);
    if (idle + active >= WINDOW_MS) {
      busy = utilization > BUSY;
      since = performance.eventLoopUtilization();
    }
    return busy;
  };
}
