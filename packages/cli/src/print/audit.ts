import type { Environment } from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { findingLine } from "./findings.js";
import { plain, plainBlock } from "./plain.js";
import { table } from "./table.js";

type AuditReport = Awaited<ReturnType<Environment["audit"]>>;

const MOST_NAMED = 3;
/** Spam that passes with no work done is a worse hole than spam that needs the work as well. */
const SPAM_KINDS: Record<string, string> = {
  spam_without_writes: ", with no writes",
  spam_after_writes: ", after the right writes",
};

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

/** How many tasks have each kind of hole. Probes that show the same kind share a row. */
function findingTable({ findings }: AuditReport): string[] {
  const kinds = new Map<string, Set<string>>();
  for (const { code, probe, taskId } of findings) {
    const kind = `${code}${SPAM_KINDS[probe ?? ""] ?? ""}`;
    kinds.set(kind, (kinds.get(kind) ?? new Set<string>()).add(taskId));
  }
  if (findings.length < 2) return [];
  const rows = [...kinds]
    .sort(([, a], [, b]) => b.size - a.size)
    .map(([kind, [...ids]]) => {
      const more = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : "";
      return [kind, ids.length, `${ids.slice(0, MOST_NAMED).join(", ")}${more}`];
    });
  return [...table([["Finding", "Tasks", "Which"], ...rows], [{}, { align: "right" }]), ""];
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
    ...findingTable(report),
    `${ok ? `${green("OK")} ` : red("FAILED")} ${plain(environment)}  ${counts}`,
  ];
}
