import { SiloError, type TraceEvent } from "@burn0/silo-core";
import { stuckAfterMs } from "@burn0/silo-core/internal";
import type { RolloutPlan, RunSummary } from "../rollout.js";
import { readRun, summaryOf } from "../runs/read-run.js";
import { readTrace } from "../runs/read-trace.js";
import { interruption, type Recovery } from "./messages.js";
import type { Death } from "./worker-process.js";

/** What becomes of a rollout whose worker died. */
export type Sentence =
  | { kind: "finished"; summary: RunSummary }
  | { kind: "again"; alone: boolean; why?: string }
  | { kind: "recover"; recovery: Recovery }
  | { kind: "fail"; error: SiloError; unloadable?: boolean };

type Case = {
  id: number;
  plan: RolloutPlan;
  runDir: string;
  death: Death;
  /** Whether it is the only rollout that the worker ever had: a finished one can leave code behind. */
  alone: boolean;
  ownProcess: boolean;
  interrupted: boolean;
};

function loadFailure({ plan, death }: Case): SiloError {
  const { stall, how } = death;
  const agent = `The agent ${plan.agent.label}`;
  const environment = `Environment "${plan.environment.name}"`;
  const who = { agent, environment, unknown: `${agent} or its environment` }[
    stall?.part ?? "unknown"
  ];
  return new SiloError(
    stall?.part === "agent" ? "agent_load_failed" : "environment_load_failed",
    stall
      ? `${who} did not finish loading in time. If it is only slow, raise --timeout-ms.`
      : `${who} crashed its process while loading (${how}).`,
  );
}

const awaitsReply = (events: TraceEvent[]): boolean =>
  !events.some(({ type }) => type === "user_left") &&
  events.findLast((event) => event.type === "message")?.role === "agent";

/** Reads from the trace whose code was running: the verifier's, a tool's, the user's or the agent's. */
function recoveryOf({ plan, runDir, death: { stall, how } }: Case): Recovery {
  const { events } = readTrace(runDir);
  const { timeoutMs } = plan.config;
  const happened = stall ? "never returned" : `crashed its process (${how})`;
  const end = events.find((event) => event.type === "run_end");
  if (end) {
    // The rollout was over, so what the agent left running does not change how it ended.
    if (stall?.part === "agent")
      return { reason: end.terminationReason, error: end.error ?? undefined };
    return {
      reason: "environment_error",
      error: `The verifier ${plan.task.verifierId} ${happened}.`,
    };
  }
  const last = events.findLast(({ type }) => type === "tool_call" || type === "tool_result");
  if (last?.type === "tool_call" && stall?.part !== "agent") {
    const calledLate = stall && Date.now() - Date.parse(last.at) < stuckAfterMs(timeoutMs);
    if (!calledLate)
      return { reason: "environment_error", error: `The tool ${last.tool} ${happened}.` };
  }
  if (plan.user && stall?.part !== "agent" && awaitsReply(events)) {
    return { reason: "environment_error", error: `The simulated user ${happened}.` };
  }
  if (stall?.stopped === "max_tool_calls") {
    const error = `The agent reached the limit of ${plan.config.maxToolCalls} tool calls.`;
    return { reason: stall.stopped, error };
  }
  if (!stall) return { reason: "agent_error", error: `The agent ${happened}.` };
  return { reason: "timeout", error: `The agent did not finish within ${timeoutMs} ms.` };
}

export function judgeDeath(facts: Case): Sentence {
  const { id, runDir, death, alone, ownProcess, interrupted } = facts;
  const run = readRun(runDir);
  if (run.status === "finished") {
    return { kind: "finished", summary: summaryOf(runDir, run.record, run.result) };
  }
  const started = run.record !== undefined;
  if (interrupted) {
    if (!started) return { kind: "fail", error: interruption() };
    return { kind: "recover", recovery: { reason: "interrupted", error: interruption().message } };
  }
  const culprit = death.stall?.id;
  if (ownProcess || (culprit === undefined ? alone : culprit === id)) {
    if (!started) return { kind: "fail", error: loadFailure(facts), unloadable: true };
    return { kind: "recover", recovery: recoveryOf(facts) };
  }
  const why = `It shared a worker with a rollout that ${death.stall ? "was stuck" : `crashed it (${death.how})`}.`;
  // With no known culprit each suspect runs alone, where the guilty one shows itself.
  return { kind: "again", alone: culprit === undefined, why: started ? why : undefined };
}
