export {
  assertSafeName,
  type DatasetFileOptions,
  type DatasetEntry,
  type EnvironmentFolder,
  type NewTask,
  parseJson,
} from "@burn0/silo-project";
export type { FieldChange, Mismatch, ReplayReport } from "@burn0/silo-runner";
export type { Scaffolded, TemplateSummary } from "@burn0/silo-templates";
export type { Environment } from "./environment.js";
export type { VerifierSummary } from "./environments/describe.js";
export type { EnvironmentSummary } from "./environments/environments-of.js";
export type { ProjectContext } from "./project-context.js";
export type { RolloutOptions } from "./rollouts/plan-rollouts.js";
export type { RunOptions, RunReport } from "./rollouts/run-task.js";
export type { RunDetails } from "./runs/get-run.js";
export type { ListRunsOptions, RunListing } from "./runs/list-runs.js";
export type { TimelineCall, TimelineEntry } from "./runs/timeline.js";
export type { EpisodeServer, ServeOptions } from "./serving/serve-episodes.js";
export type { McpOptions } from "./serving/serve-mcp.js";
export { Silo } from "./silo.js";
export type { ToolTrial as ToolCallReport } from "@burn0/silo-runner";
export type {
  EvalProgress,
  EvalReport,
  EvalRow,
  PruneOptions,
  PruneReport,
  TaskReport,
} from "@burn0/silo-eval";
export type { EvalOptions } from "./evals/run-eval.js";
export { evalHeadlines } from "./evals/headlines.js";
export type { EvalListing, StoredEval } from "@burn0/silo-eval/internal";
export type {
  BaselineDifference,
  Comparison,
  ExportFormat,
  ExportReport,
  RegradeReport,
} from "@burn0/silo-eval";
export type { BaselineCheckReport, BaselineRecordReport } from "@burn0/silo-eval/internal";
export type { BaselineCheckOptions, BaselineOptions } from "./baselines/baselines-of.js";
export type { ExportOptions } from "./export/export-runs.js";
export type { RegradeOptions } from "./regrade/regrade.js";
export type {
  AuditFinding,
  AuditOptions,
  AuditReport,
  TaskAudit,
} from "./audit/audit-environment.js";
export type { QueueWorker } from "@burn0/silo-eval";
export type { WorkerOptions } from "./queue/work.js";
export type { ViewerOptions, ViewerServer } from "@burn0/silo-viewer";
export type { ReportOptions, WrittenReport } from "./viewing/view.js";
export type {
  ScaffoldedSkill,
  SkillCheck,
  SkillManifest,
  SkillResult,
  SkillTestReport,
} from "@burn0/silo-skills";
export type { DoctorCheck, DoctorReport } from "./doctor/doctor-report.js";
export type { SkillCallOptions, SkillRunOptions } from "./skills/use-skill.js";
export type { JudgeCheckReport } from "@burn0/silo-eval/internal";
export type { JudgeCheckOptions } from "./judges/check-judge.js";
