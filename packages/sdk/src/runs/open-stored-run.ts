import { SiloError, type TraceEvent } from "@burn0/silo-core";
import {
  findRunDir,
  readRun,
  readTrace,
  RUN_FILES,
  type StoredRun,
  type Trace,
} from "@burn0/silo-runner";
import { stepsOf } from "@burn0/silo-runner/internal";

type OpenedRun = { run: StoredRun; events: TraceEvent[]; traceProblem?: string };

function problemWith({ events, damagedLine }: Trace, { result }: StoredRun): string | undefined {
  if (damagedLine !== undefined) return `line ${damagedLine} of ${RUN_FILES.trace} is not an event`;
  if (!result) return undefined;
  const calls = stepsOf(events).filter((step) => step.result).length;
  if (calls !== result.toolCalls) {
    return `${RUN_FILES.trace} holds ${calls} calls, and the run made ${result.toolCalls}`;
  }
  const isWhole = events.some((event) => event.type === "verifier_result");
  return isWhole ? undefined : `${RUN_FILES.trace} stops before the run's end`;
}

export function openStoredRun(root: string, id: string): OpenedRun {
  if (typeof id !== "string") {
    throw new SiloError("invalid_option", 'Name the run by its id, a prefix of it or "latest".');
  }
  const run = readRun(findRunDir(root, id));
  // Without the record the format is unknown, and the trace could be misread.
  if (!run.record) return { run, events: [] };
  const trace = readTrace(run.runDir);
  return { run, events: trace.events, traceProblem: problemWith(trace, run) };
}
