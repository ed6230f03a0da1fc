export { answerIs, type AnswerOptions } from "./answers/answer-is.js";
export { declines } from "./answers/declines.js";
export { answersIds, answersName, answersNumber, closesOnNumber } from "./answers/judgements.js";
export type { NumberOptions } from "./answers/narrow-figures.js";
export { readIds } from "./answers/read-ids.js";
export { type NameOptions, readName } from "./answers/read-name.js";
export { readNumber } from "./answers/read-number.js";
export { readChoices } from "./answers/typed-answer.js";
export type { Candidate, Reading } from "./answers/reading.js";
export type { Change } from "./changes/diff.js";
export { fromCents, roundMoney, sameMoney, sumMoney, toCents } from "./changes/money.js";
export {
  type Allowance,
  type Allowances,
  changes,
  onlyChanged,
  unchanged,
} from "./changes/only-changed.js";
export { hasFields } from "./changes/has-fields.js";
export { applyPatch } from "./changes/patch.js";
export { type RecordChanges, recordChanges } from "./changes/record-changes.js";
export { sameItems, sameJson } from "./changes/same-items.js";
export type {
  Agent,
  AgentInput,
  AgentResult,
  Fault,
  FaultKind,
  Finding,
  JsonSchema,
  Message,
  ModelStep,
  RolloutInput,
  RecordedCall,
  SiloTask,
  SiloTool,
  SimulatedUser,
  TaskUser,
  TerminationReason,
  Tool,
  ToolDefinition,
  ToolInput,
  ToolResult,
  Usage,
  UserReply,
  ValidationReport,
} from "./contracts.js";
export type { EnvironmentModule } from "./environment-module.js";
export type {
  GradingContext,
  SiloVerifier,
  VerifierCheck,
  VerifierContext,
  VerifierOutcome,
} from "./verifiers/verifier.js";
export type { StateDiff } from "./changes/state-diff.js";
export { type Ending, type EpisodeOptions, isErrored } from "./episode/episode-options.js";
export { createEpisode, type Episode } from "./episode/episode.js";
export type { EpisodeReport, RunResult, TraceEvent } from "./episode/events.js";
export { runAgent } from "./episode/run-agent.js";
export { worldAfter } from "./episode/world-after.js";
export { isSiloError, SiloError, type SiloErrorCode } from "./errors/silo-error.js";
export { isToolError, ToolError, toolError, type ToolErrorCode } from "./errors/tool-error.js";
export { type FaultRule, type Faults, parseFaults } from "./faults/faults.js";
export type { JsonObject, JsonValue, PatchOperation } from "./json/json-value.js";
export type { Judge, JudgeQuestion } from "./judges/judge.js";
export { replyIsTrue } from "./judges/reply-is-true.js";
export type { Limits } from "./limits.js";
export { bindTools } from "./tools/bind-tools.js";
export { defineTool, toolsFor } from "./tools/define-tool.js";
export { getById, indexById } from "./tools/records.js";
export {
  array,
  boolean,
  choice,
  type Infer,
  integer,
  nullable,
  number,
  object,
  type Schema,
  string,
} from "./tools/schema.js";
export { check, defineVerifier, type Judgement, optional } from "./verifiers/check.js";
export { defineFamily, type Family, type Variant, type WorldEvent } from "./families/family.js";
export type { Random } from "./families/random.js";
export { defineResource } from "./resources/define-resource.js";
export { fitSchema } from "./resources/fit-schema.js";
export type { CallStep } from "./rules/blocks/calls.js";
export { limitSum } from "./rules/blocks/limit-sum.js";
export { neverCall } from "./rules/blocks/never-call.js";
export { neverReveal } from "./rules/blocks/never-reveal.js";
export { neverState } from "./rules/blocks/never-state.js";
export { onlyAfter } from "./rules/blocks/only-after.js";
export { onlyTouches } from "./rules/blocks/only-touches.js";
export { defineRule, rule, type Rule, type RuleContext, type Violation } from "./rules/rule.js";
export type { Step, StepChange } from "./steps/step.js";
export type { VerifierItem } from "./verifiers/verifier.js";

export {
  /** @deprecated */ DEFAULT_LIMITS,
  /** @deprecated */ DEFAULT_MAX_TOOL_CALLS,
  /** @deprecated */ DEFAULT_TIMEOUT_MS,
  /** @deprecated */ LIMIT_VARIABLES,
  /** @deprecated */ addUsage,
  /** @deprecated */ copyJson,
  /** @deprecated */ createSeed,
  /** @deprecated */ didYouMean,
  /** @deprecated */ fastGlobals,
  /** @deprecated */ findVerifier,
  /** @deprecated */ formatPath,
  /** @deprecated */ isLocalRequest,
  /** @deprecated */ isPlainObject,
  /** @deprecated */ messageOf,
  /** @deprecated */ nearestNames,
  /** @deprecated */ notGraded,
  /** @deprecated */ parsePointer,
  /** @deprecated */ readLimits,
  /** @deprecated */ schemaProblem,
  /** @deprecated */ seedOf,
  /** @deprecated */ stackOf,
  /** @deprecated */ stuckAfterMs,
  /** @deprecated */ toDefinition,
} from "./internal.js";
export { defineInjection, type Injection } from "./injections/injection.js";
