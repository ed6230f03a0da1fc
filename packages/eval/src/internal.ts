// For Silo's own packages. Nothing here carries a promise.
export { evalDirOf } from "./store/find-evals.js";
export {
  BASELINE_FIELDS,
  baselineDifferences,
  baselineEntryOf,
} from "./baseline/baseline-entry.js";
export { EXPORT_FORMATS } from "./export/export-source.js";
export { idleRewards } from "./sweep/idle-rewards.js";
export { LOGIN_VARIABLES } from "./queue/address.js";
export { type BaselineCheckReport, checkBaseline } from "./baseline/check-baseline.js";
export { type BaselineRecordReport, recordBaseline } from "./baseline/record-baseline.js";
export type { BaselineJob } from "./baseline/run-entries.js";
export { checkAndPrune } from "./prune/prune-runs.js";
export { checkReportFiles, type ReportFiles, writeReportFiles } from "./report/report-files.js";
export { assertUnchanged, resumedSettings, storedSelection } from "./resume/resume-eval.js";
export { checkLabel } from "./store/label.js";
export { newRecord } from "./store/eval-record.js";
export { evalRows, getEval, listEvals } from "./store/stored-evals.js";
export type { EvalListing, ListEvalsOptions, StoredEval } from "./store/stored-evals.js";
export { storedOptions } from "./store/stored-options.js";
export { selectTasks } from "./sweep/select-tasks.js";
export { checkJudge, type JudgeCheckReport } from "./judge-check/check-judge.js";
export { injectionTables } from "./report/injection-tables.js";
export { plannedOf } from "./store/eval-injections.js";
export { readBudget } from "./budget/budget.js";
