export { runSweep, type SweepOptions } from "./sweep/run-sweep.js";
export { type SweepReport, Tally } from "./report/tally.js";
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
