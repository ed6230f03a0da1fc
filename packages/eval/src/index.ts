export { runSweep, type SweepOptions } from "./sweep/run-sweep.js";
export type {
  EarlyEnding,
  EvalReport,
  FailingCheck,
  Figures,
  TaskReport,
} from "./report/eval-report.js";
export { reportOf } from "./report/report-of.js";
export {
  EVAL_FILES,
  EVAL_FORMAT_VERSION,
  type EvalRecord,
  type EvalRow,
  type EvalTask,
} from "./store/eval-record.js";
export { findEvalDir, listEvalIds } from "./store/find-evals.js";
export { isEvalRunning } from "./store/lock.js";
export { readEval, readRows } from "./store/read-eval.js";
export { type PruneOptions, type PruneReport, pruneRuns } from "./prune/prune-runs.js";
export { headlinesOf } from "./report/headlines.js";
export { junitOf } from "./report/junit.js";
export { markdownOf } from "./report/markdown.js";
export { driveEval, type EvalJob, type EvalProgress } from "./sweep/drive-eval.js";
export type {
  BaselineDifference,
  BaselineEntry,
  BaselineField,
} from "./baseline/baseline-entry.js";
export {
  type Baseline,
  baselinePath,
  readBaseline,
  writeBaseline,
} from "./baseline/baseline-file.js";
export { type ComparedEval, compareEvals } from "./compare/compare-evals.js";
export type { Comparison } from "./compare/comparison.js";
export type { ExportFormat, ExportReport } from "./export/export-source.js";
export { exportText } from "./export/export-text.js";
export { type RegradeReport, regradeRuns } from "./regrade/regrade-runs.js";
export { type RunSelection, selectRuns } from "./regrade/select-runs.js";
export { parseQueueUrl } from "./queue/address.js";
export { type OpenQueue, openQueue } from "./queue/submit/open-queue.js";
export { startWorker } from "./queue/work/start-worker.js";
export type { QueueWorker } from "./queue/work/worker-setup.js";

export {
  /** @deprecated */ BASELINE_FIELDS,
  /** @deprecated */ EXPORT_FORMATS,
  /** @deprecated */ LOGIN_VARIABLES,
  /** @deprecated */ baselineDifferences,
  /** @deprecated */ baselineEntryOf,
  /** @deprecated */ evalDirOf,
  /** @deprecated */ idleRewards,
} from "./internal.js";
export {
  /** @deprecated Import it from `@burn0/silo-audit`. */ type AuditedTask,
  /** @deprecated Import it from `@burn0/silo-audit`. */ type AuditFinding,
  /** @deprecated Import it from `@burn0/silo-audit`. */ type AuditReport,
  /** @deprecated Import it from `@burn0/silo-audit`. */ readAudit,
  /** @deprecated Import it from `@burn0/silo-audit`. */ runAudit,
  /** @deprecated Import it from `@burn0/silo-audit`. */ type TaskAudit,
} from "@burn0/silo-audit";
