import type { Environment } from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { findingLine } from "./findings.js";
import { plain, plainBlock } from "./plain.js";
import { table } from "./table.js";

type AuditReport = Awaited<ReturnType<Environment["audit"]>>;

const see = (runId: string | null): string[] =>
  runId === null ? [] : [`  See: npx @burn0/silo runs show ${runId}`];

function taskTable({ tasks }: AuditReport): string[] {
  if (tasks.length === 0) return [];
  const rows = tasks.map((task) => [
    task.taskId,
    task.solutionReward?.toFixed(2) ?? "-",
    task.doingNothingReward.toFixed(2),
    task.tried,
    task.caught,
  ]);
  const right = { align: "right" } as const;
  const header = ["Task", "Solution", "Doing nothing", "Probes", "Caught"];
  return [...table([header, ...rows], [{}, right, right, right, right]), ""];
}

export function auditLines(report: AuditReport): string[] {
  const { green, red, dim } = stdoutColours();
  const { environment, ok, findings, waived, tasks } = report;
  const errors = findings.filter(({ level }) => level === "error").length;
  const probes = tasks.reduce((sum, { tried }) => sum + tried, 0);
  const counts = `tasks=${tasks.length} probes=${probes} errors=${errors} warnings=${findings.length - errors} waived=${waived.length}`;
  return [
    ...taskTable(report),
    ...findings.flatMap((finding) => [
      findingLine({ ...finding, message: `${finding.taskId}\n${finding.message}` }),
      `  Fix: ${finding.fix}`,
      ...see(finding.runId),
      "",
    ]),
    ...waived.flatMap(({ code, taskId, message, reason, runId }) => [
      `${dim("WAIVED")}  ${code}  ${plain(taskId)}`,
      `  ${plainBlock(message, "  ")}`,
      `  Reason: ${plainBlock(reason, "  ")}`,
      ...see(runId),
      "",
    ]),
    `${ok ? `${green("OK")} ` : red("FAILED")} ${plain(environment)}  ${counts}`,
  ];
}
