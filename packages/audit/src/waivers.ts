import { didYouMean, isPlainObject } from "@burn0/silo-core/internal";
import { type AuditFinding, type AuditReport, CODES, findingOf } from "./report.js";

type Waiver = { code: string; reason: string };

/** The waiver, or what is wrong with it. */
function readWaiver(value: unknown): Waiver | string {
  const waivable = Object.keys(CODES).filter((code) => !code.startsWith("waiver_"));
  const { code, reason } = isPlainObject(value) ? value : {};
  if (typeof code !== "string") return 'has no "code".';
  if (!waivable.includes(code)) {
    return `names "${code}", which is no code that can be waived.${didYouMean(code, waivable)}`;
  }
  if (typeof reason !== "string" || reason.trim() === "") return `gives no "reason" for ${code}.`;
  return { code, reason };
}

/** Sets aside the findings that a task waives, and reports waivers that are malformed or unused. */
export function applyWaivers(
  task: { id: string; waivers?: unknown },
  found: AuditFinding[],
): Pick<AuditReport, "findings" | "waived"> {
  const { id, waivers = [] } = task;
  if (!Array.isArray(waivers)) {
    const problem = findingOf("waiver_invalid", id, '"waivers" is not a list.');
    return { findings: [...found, problem], waived: [] };
  }
  const reasons = new Map<string, string>();
  const problems: AuditFinding[] = [];
  waivers.map(readWaiver).forEach((waiver, at) => {
    if (typeof waiver === "string") {
      problems.push(findingOf("waiver_invalid", id, `Waiver ${at + 1} ${waiver}`));
    } else if (found.some(({ code }) => code === waiver.code)) {
      reasons.set(waiver.code, waiver.reason);
    } else {
      problems.push(findingOf("waiver_unused", id, `${waiver.code} is waived but was not found.`));
    }
  });
  return {
    findings: [...found.filter(({ code }) => !reasons.has(code)), ...problems],
    waived: found.flatMap((finding) => {
      const reason = reasons.get(finding.code);
      return reason === undefined ? [] : { ...finding, reason };
    }),
  };
}
