import type { TraceEvent } from "@burn0/silo-core";
import type { Recovery } from "../pool/messages.js";
import type { PreparedEnvironment } from "../prepare-environment.js";
import type { Rollout, RunSummary } from "../rollout.js";
import { runDirOf } from "../runs/find-runs.js";
import { openRun } from "../runs/open-run.js";
import { readRun, recordOf } from "../runs/read-run.js";
import { readTrace } from "../runs/read-trace.js";

const isClosing = ({ type }: TraceEvent): boolean => type === "agent_output" || type === "run_end";

/** Closes a run whose process died: rebuilds its world from the trace's patches, and grades it. */
export async function recoverRun(
  prepared: PreparedEnvironment,
  { plan, trial, runId }: Rollout & { runId: string },
  recovery: Recovery,
): Promise<RunSummary> {
  const runDir = runDirOf(plan.root, runId);
  const { events, ends } = readTrace(runDir);
  const closing = events.findIndex(isClosing);
  const history = closing < 0 ? events : events.slice(0, closing);
  const resume = {
    record: recordOf(readRun(runDir)),
    history,
    traceBytes: ends[history.length - 1] ?? 0,
  };
  const run = openRun(prepared, { plan, trial, resume });
  const output = events.find((event) => event.type === "agent_output")?.output;
  run.episode.limitTime(plan.config.timeoutMs);
  return run.save(await run.episode.finish({ ...recovery, output }));
}
