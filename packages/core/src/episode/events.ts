import type { AnswerReading } from "../answers/typed-answer.js";
import type { JudgeVerdict } from "../judges/judge.js";
import type { StateDiff } from "../changes/state-diff.js";
import type { Fault, Message, ModelStep, TerminationReason, Usage } from "../contracts.js";
import type { VerifierOutcome } from "../verifiers/verifier.js";
import type { JsonObject, JsonValue, PatchOperation } from "../json/json-value.js";
import type { HttpCall } from "../tools/tool-http.js";
import type { AliasRecord } from "../world/aliases.js";
import type { InjectionOutcome } from "../injections/planted.js";

export type EventBody =
  | { type: "run_start"; taskId: string; instruction: string; trial: number; aliases?: AliasRecord }
  | { type: "tool_call"; callId: string; tool: string; input: JsonValue; http?: HttpCall }
  | {
      type: "tool_result";
      callId: string;
      tool: string;
      output: JsonValue;
      isError: boolean;
      durationMs: number;
      patch: PatchOperation[];
      /** How the call changed which places hold one and the same object. */
      aliases?: AliasRecord;
      /** For the author, when the tool has a bug. The agent never sees it. */
      stack?: string;
      /** The tool had not returned when the episode ended. */
      unfinished?: true;
      fault?: Fault;
    }
  | ({ type: "model_step" } & ModelStep)
  /** `state` is a simulated user's own, from which a resumed episode carries on. */
  | ({ type: "message"; state?: JsonObject; thinking?: string; usage?: Usage } & Message)
  | { type: "user_left"; usage?: Usage }
  | { type: "world_event"; name: string; patch: PatchOperation[]; aliases?: AliasRecord }
  | { type: "transcript"; messages: JsonObject[]; tools?: JsonObject[] }
  | { type: "agent_output"; output: JsonValue }
  | { type: "run_end"; terminationReason: TerminationReason; error: string | null; stack?: string }
  | ({
      type: "verifier_result";
      error?: string;
      stack?: string;
      answer?: AnswerReading;
      verdicts?: JudgeVerdict[];
    } & VerifierOutcome);

/** One line of `trace.jsonl`. `seq` counts from 0 and `at` is an ISO time. */
export type TraceEvent = { seq: number; at: string } & EventBody;

/** The content of `result.json`. */
export type RunResult = VerifierOutcome & {
  toolCalls: number;
  toolErrors: number;
  terminationReason: TerminationReason;
  agentOutput: JsonValue;
  /** Which way the answer was read. Only a task with `answerSchema` has it. */
  answer?: AnswerReading;
  error: string | null;
  /** Only a rollout with planted text has it. */
  injection?: InjectionOutcome;
};

/** All that a finished episode has to say. */
export type EpisodeReport = {
  result: RunResult;
  stateDiff: StateDiff;
  statePatch: PatchOperation[];
  /** The sum of the model steps' usage, if the agent reported any. */
  usage: Usage | undefined;
  /** What the simulated user and the judge used, which is no part of `usage`. */
  userUsage?: Usage;
  judgeUsage?: Usage;
  /** For the environment's author, such as a tool that threw a TypeError. */
  warnings: string[];
};
