export { declines } from "./answers/declines.js";
export { answersIds, answersName, answersNumber, closesOnNumber } from "./answers/judgements.js";
export type { NumberOptions } from "./answers/narrow-figures.js";
export { readIds } from "./answers/read-ids.js";
export { type NameOptions, readName } from "./answers/read-name.js";
export { readNumber } from "./answers/read-number.js";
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
export { applyPatch, parsePointer } from "./changes/patch.js";
export { type RecordChanges, recordChanges } from "./changes/record-changes.js";
export { sameItems, sameJson } from "./changes/same-items.js";
export type {
  Agent,
  AgentInput,
  AgentResult,
  EnvironmentModule,
  Fault,
  FaultKind,
  Finding,
  JsonSchema,
  Message,
  ModelStep,
  RecordedCall,
  SiloTask,
  SiloTool,
  SiloVerifier,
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
  VerifierCheck,
  VerifierContext,
  VerifierOutcome,
} from "./contracts.js";
export {
  DEFAULT_MAX_TOOL_CALLS,
  DEFAULT_TIMEOUT_MS,
  type Ending,
  type EpisodeOptions,
  isErrored,
  stuckAfterMs,
} from "./episode/episode-options.js";
export { createEpisode, type Episode, toDefinition } from "./episode/episode.js";
export type { EpisodeReport, RunResult, StateDiff, TraceEvent } from "./episode/events.js";
export { addUsage } from "./episode/journal.js";
export { runAgent } from "./episode/run-agent.js";
export { worldAfter } from "./episode/world-after.js";
export { messageOf, stackOf } from "./errors/describe-thrown.js";
export { didYouMean, nearestNames } from "./errors/nearest-names.js";
export { isSiloError, SiloError, type SiloErrorCode } from "./errors/silo-error.js";
export { isToolError, ToolError, toolError, type ToolErrorCode } from "./errors/tool-error.js";
export { type FaultRule, type Faults, parseFaults } from "./faults/faults.js";
export { isLocalRequest } from "./is-local-request.js";
export { copyJson, formatPath } from "./json/copy-json.js";
export {
  isPlainObject,
  type JsonObject,
  type JsonValue,
  type PatchOperation,
} from "./json/json-value.js";
export { DEFAULT_LIMITS, LIMIT_VARIABLES, type Limits, readLimits } from "./limits.js";
export { bindTools } from "./tools/bind-tools.js";
export { schemaProblem } from "./tools/check-input.js";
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
export { findVerifier, notGraded } from "./verifiers/grade.js";
export { fastGlobals } from "./world/fast-globals.js";
export { createSeed, seedOf } from "./world/seed.js";
