import { type Ending, isErrored } from "@burn0/silo-core";
import type { RolloutPlan } from "../rollout.js";
import { readTrace } from "../runs/read-trace.js";
import type { Death } from "./node-process.js";

export type Blame = {
  who: "verifier" | "tool" | "user" | "agent";
  /** How the run is to be closed. */
  ending: Ending;
  /** How many of the trace's events stand. The rest are written again when it is closed. */
  events: number;
};

/** Completes "The tool …". */
export const whatHappened = ({ stall, how }: Death): string =>
  stall ? "never returned" : `crashed its process (${how})`;

/**
 * Reads from an unfinished run's trace whose code was running when its process died. A stall is
 * not the fault of a tool that had run for less than `stuckMs`, which was merely called late.
 */
export function blame(
  runDir: string,
  { task, user, config }: Omit<RolloutPlan, "agent">,
  death: Death,
  stuckMs = 0,
): Blame {
  const { events } = readTrace(runDir);
  const { stall } = death;
  const happened = whatHappened(death);
  const wasAgent = stall?.part === "agent";
  const closing = events.findIndex(({ type }) => type === "agent_output" || type === "run_end");
  const on = (who: Blame["who"], reason: Ending["reason"], error?: string, failure?: string) => ({
    who,
    ending: { reason, error, verifierFailure: failure },
    events: closing < 0 ? events.length : closing,
  });

  const end = events.find((event) => event.type === "run_end");
  if (end) {
    const { terminationReason: reason } = end;
    const error = end.error ?? undefined;
    // What the agent left running does not change how it ended, and an errored run is not graded.
    if (wasAgent || isErrored(reason)) return on("agent", reason, error);
    const grader = stall?.rule === undefined ? `verifier ${task.verifierId}` : `rule ${stall.rule}`;
    return on("verifier", reason, error, `The ${grader} ${happened}.`);
  }
  const last = events.findLast(({ type }) => type === "tool_call" || type === "tool_result");
  if (last?.type === "tool_call" && !wasAgent) {
    const calledLate = stall && Date.now() - Date.parse(last.at) < stuckMs;
    if (!calledLate) return on("tool", "environment_error", `The tool ${last.tool} ${happened}.`);
  }
  const awaitsReply =
    !events.some(({ type }) => type === "user_left") &&
    events.findLast((event) => event.type === "message")?.role === "agent";
  if (user && awaitsReply && !wasAgent) {
    return on("user", "environment_error", `The simulated user ${happened}.`);
  }
  if (stall?.stopped === "max_tool_calls") {
    const error = `The agent reached the limit of ${config.maxToolCalls} tool calls.`;
    return on("agent", stall.stopped, error);
  }
  if (!stall) return on("agent", "agent_error", `The agent ${happened}.`);
  return on("agent", "timeout", `The agent did not finish within ${config.timeoutMs} ms.`);
}
