export type {
  Agent,
  AgentInput,
  AgentResult,
  EnvironmentModule,
  Finding,
  JsonSchema,
  Message,
  ModelStep,
  RecordedCall,
  SiloTask,
  SiloTool,
  SiloVerifier,
  TerminationReason,
  Tool,
  ToolDefinition,
  ToolInput,
  ToolResult,
  Usage,
  ValidationReport,
  VerifierCheck,
  VerifierContext,
  VerifierOutcome,
} from "./contracts.js";
export type { EpisodeReport, RunResult, StateDiff, TraceEvent } from "./episode/events.js";
export { messageOf, stackOf } from "./errors/describe-thrown.js";
export { didYouMean, nearestNames } from "./errors/nearest-names.js";
export { isSiloError, SiloError, type SiloErrorCode } from "./errors/silo-error.js";
export { isToolError, ToolError, toolError, type ToolErrorCode } from "./errors/tool-error.js";
export {
  isPlainObject,
  type JsonObject,
  type JsonValue,
  type PatchOperation,
} from "./json/json-value.js";
export { DEFAULT_LIMITS, LIMIT_VARIABLES, type Limits, readLimits } from "./limits.js";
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
export * from "./answers/index.js";
