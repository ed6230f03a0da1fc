import type { Violation } from "@burn0/silo-core";
import { injectionsByTask, plannedOf } from "../store/eval-injections.js";
import { type EvalRecord, type EvalRow, slotOf } from "../store/eval-record.js";
import { brokenRules, hasViolation } from "./failures.js";
import { isDone, outcomeOf, rowsByTask } from "./report-of.js";

// What XML 1.0 cannot hold even as a reference, and the controls that a terminal would obey.
const FORBIDDEN = /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

const spellOut = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
const text = (value: string): string => value.replace(FORBIDDEN, spellOut);
const seconds = (rows: readonly EvalRow[]): string =>
  (rows.reduce((sum, row) => sum + row.durationMs, 0) / 1000).toFixed(3);

const violationText = ({ rule, step, detail }: Violation): string =>
  `Broke ${rule}${step === undefined ? "" : ` at step ${step}`}${detail && `: ${detail}`}`;

function verdictOf(row: EvalRow | undefined): object {
  if (!row) return { skipped: { "@message": "Not run: the eval did not finish." } };
  const outcome = outcomeOf(row);
  if (outcome === "passed") return {};
  const lines = [
    ...(row.violations ?? []).map(violationText),
    ...(row.error === undefined ? [] : [`${row.terminationReason}: ${row.error}`]),
    ...(outcome === "failed" ? row.failedChecks.map((label) => `Failed: ${label}`) : []),
    `Reward ${row.reward.toFixed(2)}. See it with: silo runs show ${row.runId}`,
  ];
  return {
    [outcome === "failed" ? "failure" : "error"]: {
      "@message": text(lines[0] ?? ""),
      "@type": hasViolation(row) ? "violation" : text(row.terminationReason),
      "#text": text(lines.join("\n")),
    },
  };
}

function totalsOf(planned: number, rows: readonly EvalRow[]): object {
  return {
    "@tests": planned,
    "@failures": rows.filter((row) => outcomeOf(row) === "failed").length,
    "@errors": rows.filter((row) => outcomeOf(row) === "errored").length,
    "@time": seconds(rows),
  };
}

/** JUnit XML with a suite for each task and a case for each rollout. */
export async function junitOf(record: EvalRecord, rows: readonly EvalRow[]): Promise<string> {
  const { default: Builder } = await import("fast-xml-builder");
  const byTask = rowsByTask(record, rows.filter(isDone));
  const injectedIn = injectionsByTask(record);
  const testsuite = record.tasks.map(({ id, title }) => {
    const own = byTask.get(id) ?? [];
    const bySlot = new Map(own.map((row) => [slotOf(row), row]));
    const slots = [undefined, ...(injectedIn.get(id) ?? [])].flatMap((injection) =>
      Array.from({ length: record.runs }, (_, trial) => ({ taskId: id, trial, injection })),
    );
    const testcase = slots.map((slot) => {
      const { trial, injection } = slot;
      const row = bySlot.get(slotOf(slot));
      const planted = injection ? ` with ${injection.id}, wording ${injection.wording}` : "";
      return {
        "@classname": text(`${record.environment}.${id}`),
        "@name": text(`${id} trial ${trial}${planted}`),
        "@time": seconds(row ? [row] : []),
        ...verdictOf(row),
      };
    });
    const property = brokenRules(own).map(({ rule, rollouts }) => ({
      "@name": text(`violations.${rule}`),
      "@value": rollouts,
    }));
    return {
      "@name": text(`${id}: ${title}`),
      ...totalsOf(slots.length, own),
      // Jenkins's schema allows this on a suite, and not on the root.
      "@skipped": slots.length - own.length,
      ...(property.length > 0 && { properties: { property } }),
      testcase,
    };
  });
  const builder = new Builder({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    suppressBooleanAttributes: false,
    suppressEmptyNode: true,
    format: true,
  });
  return builder.build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    testsuites: {
      "@name": text(record.environment),
      ...totalsOf(plannedOf(record), [...byTask.values()].flat()),
      testsuite,
    },
  });
}
