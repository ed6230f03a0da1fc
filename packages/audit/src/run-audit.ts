import { fileURLToPath } from "node:url";
import { isSiloError, SiloError } from "@burn0/silo-core";
import { LONGEST_DELAY_MS, messageOf, parseVariantId } from "@burn0/silo-core/internal";
import { processContextOf } from "@burn0/silo-project/internal";
import { callInChild } from "@burn0/silo-runner/internal";
import { AUDIT_FORMAT_VERSION, type AuditReport } from "./report.js";
import type { AuditRequest, AuditResults, AuthoredAgent, Progress } from "./request.js";
import { saveAudit } from "./stored-report.js";
import { applyWaivers } from "./waivers.js";

/** Time for the process to start, and for an episode to report its own timeout first. */
const GRACE_MS = 5000;

/** The request with the culprit marked, so that the next process reports it and does not run it. */
function sparing(
  request: AuditRequest,
  taskId: string,
  { file, making }: NonNullable<Progress["culprit"]>,
  what: string,
): AuditRequest {
  const mark = (agents: AuthoredAgent[] = []): AuthoredAgent[] =>
    agents.map((agent) => (agent.file === file ? { ...agent, broken: what } : agent));
  const tasks = request.tasks.map((entry) => {
    if (entry.task.id !== taskId) return entry;
    return file === undefined
      ? { ...entry, broken: what }
      : { ...entry, others: mark(entry.others) };
  });
  const variant = parseVariantId(taskId);
  const families = request.families?.map((entry) => {
    if (entry.plan.task.id !== variant?.family) return entry;
    if (file !== undefined) {
      return {
        ...entry,
        others: entry.others.map((one) => ({ ...one, agents: mark(one.agents) })),
      };
    }
    return {
      ...entry,
      stuck: [...entry.stuck, { number: variant.number, making: !!making, what }],
    };
  });
  return { ...request, tasks, families };
}

async function probe(request: AuditRequest, signal?: AbortSignal): Promise<AuditResults> {
  const context = processContextOf(request);
  let last: Progress | undefined;
  try {
    return await callInChild<AuditResults>({
      ...context,
      module: fileURLToPath(new URL("../dist/audit-probes.js", import.meta.url)),
      name: "auditHere",
      args: [request],
      timeoutMs: Math.min(request.timeoutMs + GRACE_MS, LONGEST_DELAY_MS),
      onProgress: (progress) => (last = progress as Progress),
      signal,
    });
  } catch (cause) {
    const code = isSiloError(cause) ? cause.code : "environment_crashed";
    if (!last || (code !== "timed_out" && code !== "environment_crashed")) throw cause;
    const { taskId, doing, culprit } = last;
    const what =
      code === "timed_out"
        ? `did not finish within ${request.timeoutMs} ms. If it is only slow, raise --timeout-ms.`
        : `crashed: ${messageOf(cause)}`;
    if (!culprit) {
      const message = `The audit of ${taskId} stopped while ${doing}: the environment's code ${what}`;
      throw new SiloError(code, message, { cause });
    }
    return probe(sparing(request, taskId, culprit, what), signal);
  }
}

/** Probes the verifiers in a child process, and stores the report and its counterexamples. */
export async function runAudit(request: AuditRequest, signal?: AbortSignal): Promise<AuditReport> {
  const { tasks: results, families, judgeAsked } = await probe(request, signal);
  const judged = request.tasks
    .filter(({ selected }) => selected)
    .map(({ task }, at) => applyWaivers(task, results[at]?.findings ?? []));
  for (const { summary, waivers, findings } of families) {
    const { findings: left, waived } = applyWaivers({ id: summary.family, waivers }, findings);
    // What is waived may be in variants that this audit did not try.
    judged.push({ findings: left.filter(({ code }) => code !== "waiver_unused"), waived });
  }
  const findings = judged.flatMap((task) => task.findings);
  const swept = families.map(({ summary }) => summary).filter(({ checked }) => checked > 0);
  const report: AuditReport = {
    formatVersion: AUDIT_FORMAT_VERSION,
    environment: request.environment.name,
    environmentHash: request.environment.hash,
    seed: request.seed,
    ok: findings.every(({ level }) => level !== "error"),
    findings,
    waived: judged.flatMap((task) => task.waived),
    tasks: [...results.map(({ summary }) => summary), ...families.flatMap(({ probed }) => probed)],
    ...(swept.length > 0 && { families: swept }),
    ...(request.judge && { judge: { label: request.judge.label, asked: judgeAsked } }),
  };
  saveAudit(request.root, report);
  return report;
}
