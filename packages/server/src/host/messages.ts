import type { Ending, SiloTask, ToolDefinition, ToolResult } from "@burn0/silo-core";
import type { HttpCall } from "@burn0/silo-core/internal";
import type { OpenRunOptions, RunSummary } from "@burn0/silo-runner";
import type { SentError } from "@burn0/silo-runner/internal";

/** A plan whose agent is somebody else's program, and so is only a name. */
export type ServedPlan = OpenRunOptions["plan"];

export type Step =
  | { type: "begin" }
  | { type: "call"; name: string; input: unknown; http?: HttpCall }
  | { type: "say"; text: string }
  | { type: "end"; ending: Ending };

/** Sent with an episode's first step in a process. It carries on after `events` recorded events. */
export type Opening = { plan: ServedPlan; trial: number; events: number };

export type Question =
  | { type: "load"; plans: readonly ServedPlan[] }
  | { type: "make"; plan: ServedPlan }
  | { type: "step"; runId: string; opening?: Opening; step: Step };

export type Answer = {
  tools?: ToolDefinition[];
  /** A variant, without its `params`. */
  task?: SiloTask;
  /** How many events the trace holds now. */
  events?: number;
  result?: ToolResult;
  reply?: string | null;
  /** A limit that the step ran into. */
  refused?: SentError;
  /** Set when the step ended the episode. */
  run?: RunSummary;
};
