import { readRun, readTrace, type RunSummary } from "@burn0/silo-runner";
import { summaryOf } from "@burn0/silo-runner/internal";

export type Aftermath =
  | { kind: "finished"; run: RunSummary }
  /** Its own code was running. The first `events` events of its trace stand. */
  | { kind: "suspect"; who: string; events: number }
  | { kind: "bystander" };

/** Reads from a run's files what it was doing when its process died. */
export function afterDeath(runDir: string, verifierId: string): Aftermath {
  const run = readRun(runDir);
  if (run.status === "finished") {
    return { kind: "finished", run: summaryOf(runDir, run.record, run.result) };
  }
  if (!run.record) return { kind: "bystander" };
  const { events } = readTrace(runDir);
  const last = events.at(-1);
  if (last?.type === "tool_call") {
    return { kind: "suspect", who: `The tool ${last.tool}`, events: events.length };
  }
  if (last?.type !== "run_end") return { kind: "bystander" };
  const closing = events.findIndex(({ type }) => type === "agent_output" || type === "run_end");
  return { kind: "suspect", who: `The verifier ${verifierId}`, events: closing };
}
