import type { Message, RecordedCall } from "../contracts.js";
import type { PatchOperation, Path } from "../json/json-value.js";

/** One change that a step made. `from` is missing for an addition, and `to` for a removal. */
export type StepChange = { op: PatchOperation["op"]; path: Path; from?: unknown; to?: unknown };

export type StepBody =
  /** A refused call is a step too. Its input is whatever the agent sent. */
  // oxlint-disable-next-line typescript/no-explicit-any -- a rule reads the fields of a tool it names
  | ({ type: "call"; input: any; output: any } & Omit<RecordedCall, "input" | "output">)
  | ({ type: "message" } & Message)
  /** The world moved by itself. It is never the agent's doing. */
  | { type: "event"; name: string }
  | { type: "answer"; text: string };

/** One thing that happened in a rollout. Its worlds and changes cost nothing unless read. */
// oxlint-disable-next-line typescript/no-explicit-any -- a bare `Step` has any state
export type Step<State = any> = StepBody & {
  /** Its place in the rollout, from 1. */
  readonly number: number;
  readonly before: State;
  readonly after: State;
  readonly changes: StepChange[];
};
