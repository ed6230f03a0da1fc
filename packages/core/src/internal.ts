// For Silo's own packages. Nothing here carries a promise.
export { parsePointer, toPointer, valueAt, withoutReorders } from "./changes/patch.js";
export {
  DEFAULT_MAX_TOOL_CALLS,
  DEFAULT_TIMEOUT_MS,
  stuckAfterMs,
} from "./episode/episode-options.js";
export { toDefinition } from "./episode/episode.js";
export { LATE, LONGEST_DELAY_MS, within } from "./episode/within.js";
export { addUsage, isUnpriced, usageIn } from "./episode/usage.js";
export { messageOf, stackOf } from "./errors/describe-thrown.js";
export { didYouMean, nearestNames } from "./errors/nearest-names.js";
export { copyJson, formatPath } from "./json/copy-json.js";
export { isPlainObject, setOwn } from "./json/json-value.js";
export { DEFAULT_LIMITS, LIMIT_VARIABLES, readLimits } from "./limits.js";
export { type GuardOptions, isLocalRequest, isLoopback, refusalOf } from "./request-guard.js";
export { literal } from "./secrets/find-spelling.js";
export * from "./secrets/hide-secrets.js";
export { SHORTEST_MASKED } from "./secrets/spellings.js";
export { TextMasker } from "./secrets/text-masker.js";
export { schemaProblem } from "./tools/check-input.js";
export { branchesOf, fieldSchemas, itemSchemas } from "./tools/schema-branches.js";
export { acceptedValue, jsonSchemaOf, type StandardSchema } from "./tools/standard-schema.js";
export type { HttpCall, ToolHttp } from "./tools/tool-http.js";
export { findVerifier, notGraded } from "./verifiers/grade.js";
export { fastGlobals } from "./world/fast-globals.js";
export { createSeed, seedOf } from "./world/seed.js";
export { draftOf } from "./changes/draft-of.js";
export { foldTrace, type TraceEntry, unknownEvent } from "./episode/trace-fold.js";
export * from "./options/option.js";
export * from "./options/read-options.js";
export { repeatEvent } from "./episode/episode.js";
export type { SetupOption } from "./episode/episode-options.js";
export { checkVariants, familyProblem } from "./families/check-family.js";
export { makeVariant } from "./families/make-variant.js";
export * from "./families/variants.js";
export * from "./families/watch-outside.js";
export { familiesOf, findVariant, parseVariantId } from "./families/family.js";
export { isRule, listedRules, rulesOf } from "./rules/rule.js";
export { setUpStored, setUpTask } from "./tasks/set-up-task.js";
export { editSeed, patchedSeed, type TaskSeed } from "./tasks/task-seed.js";
export { worldPatchProblem } from "./tasks/world-patch.js";
export type { TaskSetup } from "./tasks/task-setup.js";
export { splitThinking, withoutThinking } from "./answers/thinking.js";
export { type AnswerReading, readTypedAnswer } from "./answers/typed-answer.js";
export {
  FAILING_JUDGE,
  type JudgeReply,
  type JudgeSetup,
  type JudgeVerdict,
} from "./judges/judge.js";
export { Judging } from "./judges/judging.js";
export { knownVerdicts } from "./judges/known-verdicts.js";
export { endOfBlock } from "./answers/structured.js";
export { toRequest } from "./judges/judge-question.js";
export * from "./usage-text.js";
export { isoTime } from "./episode/iso-time.js";
export { withFields } from "./json/with-fields.js";
export { rowChanges } from "./changes/record-changes.js";
export { idFrom, recordKey } from "./resources/define-resource.js";
export { fitsScalar, isKnownFormat, type Shape, typesOf } from "./resources/scalars.js";
export { injectionsOf } from "./injections/injection.js";
export { findInjection, plantInjection } from "./injections/plant.js";
export * from "./injections/planted.js";
export * from "./injections/wordings.js";
export { showsText } from "./injections/shows-text.js";
export { RUNNING_RULE } from "./episode/run-verifier.js";
