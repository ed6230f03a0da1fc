export type { AuditFinding, AuditReport, TaskAudit } from "./report.js";
export type { AuditedTask } from "./request.js";
export { runAudit } from "./run-audit.js";
export { readAudit } from "./stored-report.js";
