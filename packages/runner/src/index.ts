export type { EnvironmentDescription, ToolTrial } from "./entries/environment-jobs.js";
export { callToolOnce, describeEnvironment, replayRun } from "./isolated/ask-environment.js";
export { callIsolated, type IsolatedCall } from "./isolated/call-isolated.js";
export { loadUser } from "./load-user.js";
export { killGroup } from "./pool/kill-group.js";
export { createPool, type PoolOptions } from "./pool/pool.js";
export { type PreparedEnvironment, prepareEnvironment } from "./prepare-environment.js";
export type { Mismatch, ReplayReport, ReplayRequest } from "./replay/replay-here.js";
export { advance, type FieldChange, type Step, stepsOf } from "./replay/steps.js";
export { worldAt } from "./replay/world-at.js";
export type {
  AgentHost,
  AgentSpec,
  Executor,
  Isolation,
  Rollout,
  RolloutPlan,
  RunConfig,
  RunSummary,
} from "./rollout.js";
export { runInProcess } from "./run-in-process.js";
export { checkFaultTools } from "./runs/check-fault-tools.js";
export { findRunDir, idsIn, listRunIds, matchId, runDirOf } from "./runs/find-runs.js";
export { type OpenRun, openRun, type OpenRunOptions } from "./runs/open-run.js";
export {
  isAlive,
  readChanges,
  readRun,
  recordOf,
  type StoredRun,
  summaryOf,
} from "./runs/read-run.js";
export { readTrace, type Trace } from "./runs/read-trace.js";
export { newId } from "./runs/run-id.js";
export { RUN_FILES, RUN_FORMAT_VERSION, type RunRecord } from "./runs/run-record.js";
export { type Briefing, hashOf, readBriefing, readSeed, snapshotPath } from "./runs/snapshots.js";
export { storageError } from "./runs/storage-error.js";
export type { CallHost } from "./worker/answer-call.js";
export type { AgentFactory } from "./worker/load-spec.js";
export { processStartOf } from "./runs/process-start.js";
