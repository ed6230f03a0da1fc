import { existsSync } from "node:fs";
import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { assertSafeName, readJsonFile, siloPaths, writeFileAtomic } from "@burn0/silo-project";
import { storing } from "@burn0/silo-runner/internal";
import { AUDIT_FORMAT_VERSION, type AuditReport } from "./report.js";

function pathOf(root: string, environment: string): string {
  assertSafeName(environment, "environment");
  return join(siloPaths(root).audits, `${environment}.json`);
}

export function saveAudit(root: string, report: AuditReport): void {
  const path = pathOf(root, report.environment);
  storing(path, () => writeFileAtomic(path, `${JSON.stringify(report, null, 2)}\n`));
}

/** An environment's latest audit, or undefined if it has had none. */
export function readAudit(root: string, environment: string): AuditReport | undefined {
  const path = pathOf(root, environment);
  if (!existsSync(path)) return undefined;
  const stored = readJsonFile(path);
  const fits =
    isPlainObject(stored) &&
    stored.formatVersion === AUDIT_FORMAT_VERSION &&
    [stored.findings, stored.waived, stored.tasks].every(
      (list) => Array.isArray(list) && list.every(isPlainObject),
    );
  if (fits) return stored as AuditReport;
  throw new SiloError(
    "audit_unreadable",
    `${path} is damaged, or is from a newer Silo. Run "silo env audit" to write it again.`,
  );
}
