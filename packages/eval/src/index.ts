export { runSweep, type SweepOptions } from "./sweep/run-sweep.js";
export { type SweepReport, Tally } from "./report/tally.js";
export type { AuditFinding, AuditReport, TaskAudit } from "./audit/report.js";
export type { AuditedTask } from "./audit/request.js";
export { runAudit } from "./audit/run-audit.js";
export { readAudit } from "./audit/stored-report.js";
