export { runSweep, type SweepOptions } from "./sweep/run-sweep.js";
export type { AuditFinding, AuditReport, TaskAudit } from "./audit/report.js";
export type { AuditedTask } from "./audit/request.js";
export { runAudit } from "./audit/run-audit.js";
export { readAudit } from "./audit/stored-report.js";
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
export { evalDirOf, findEvalDir, listEvalIds } from "./store/find-evals.js";
export { isEvalRunning } from "./store/lock.js";
export { readEval, readRows } from "./store/read-eval.js";
export { type PruneOptions, type PruneReport, pruneRuns } from "./prune/prune-runs.js";
export { headlinesOf } from "./report/headlines.js";
export { junitOf } from "./report/junit.js";
export { markdownOf } from "./report/markdown.js";
export { driveEval, type EvalJob, type EvalProgress } from "./sweep/drive-eval.js";
