export type { EnvironmentDescription, ToolTrial } from "./entries/environment-jobs.js";
export { callToolOnce, describeEnvironment, replayRun } from "./isolated/ask-environment.js";
export { callIsolated, type IsolatedCall } from "./isolated/call-isolated.js";
export { createPool, type PoolOptions } from "./pool/pool.js";
export type { PreparedEnvironment } from "./prepare-environment.js";
export type { Mismatch, ReplayReport, ReplayRequest } from "./replay/replay-here.js";
export type { FieldChange, Step } from "./replay/steps.js";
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
export { findRunDir, listRunIds } from "./runs/find-runs.js";
export type { OpenRun, OpenRunOptions } from "./runs/open-run.js";
export { readChanges, readRun, type StoredRun } from "./runs/read-run.js";
export { readTrace, type Trace } from "./runs/read-trace.js";
export { RUN_FILES, RUN_FORMAT_VERSION, type RunRecord } from "./runs/run-record.js";
export { type Briefing, readBriefing, readSeed } from "./runs/snapshots.js";
export type { CallHost } from "./worker/answer-call.js";
export type { AgentFactory } from "./worker/load-spec.js";

export {
  /** @deprecated */ advance,
  /** @deprecated */ checkFaultTools,
  /** @deprecated */ hashOf,
  /** @deprecated */ idsIn,
  /** @deprecated */ isAlive,
  /** @deprecated */ killGroup,
  /** @deprecated */ loadUser,
  /** @deprecated */ matchId,
  /** @deprecated */ newId,
  /** @deprecated */ openRun,
  /** @deprecated */ prepareEnvironment,
  /** @deprecated */ processStartOf,
  /** @deprecated */ recordOf,
  /** @deprecated */ runDirOf,
  /** @deprecated */ snapshotPath,
  /** @deprecated */ stepsOf,
  /** @deprecated */ storageError,
  /** @deprecated */ summaryOf,
} from "./internal.js";
