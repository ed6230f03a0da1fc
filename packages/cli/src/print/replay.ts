import type { Mismatch, ReplayReport } from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { plain } from "./plain.js";
import { dottedPath, inlineValue } from "./values.js";
import { field } from "./verdict.js";

const CONTEXT = 40;

/** Two long texts that part late would look alike once shortened, so their common start goes. */
export function contrast({ recorded, replayed }: Mismatch): unknown[] {
  if (typeof recorded !== "string" || typeof replayed !== "string") return [recorded, replayed];
  let shared = 0;
  while (shared < recorded.length && recorded[shared] === replayed[shared]) shared++;
  const from = shared > 2 * CONTEXT ? shared - CONTEXT : 0;
  return [recorded, replayed].map((text) => (from > 0 ? `…${text.slice(from)}` : text));
}

function mismatchLines(mismatch: Mismatch): string[] {
  const [recorded, replayed] = contrast(mismatch);
  return [
    `    ${dottedPath(mismatch.path)}`,
    `      recorded  ${inlineValue(recorded, false)}`,
    `      replayed  ${inlineValue(replayed, false)}`,
  ];
}

function findingLines(report: ReplayReport): string[] {
  const { firstDifference, steps, verdictMismatches } = report;
  if (firstDifference) {
    const { step, tool, input, mismatches } = firstDifference;
    return [
      step === 0
        ? "  The events before the first call differ:"
        : `  Step ${step} of ${steps} is the first that differs: ${plain(tool)} ${inlineValue(input, false)}`,
      ...mismatches.flatMap(mismatchLines),
    ];
  }
  const calls = `${steps} ${steps === 1 ? "call" : "calls"} came out as recorded`;
  if (!report.verdictCompared) return [`  ${calls}. The run has no verdict to compare.`];
  if (report.same) return [`  ${calls}, and so did the verdict.`];
  return [`  ${calls}. Only the verdict moved:`, ...verdictMismatches.flatMap(mismatchLines)];
}

export function replayLines(report: ReplayReport): string[] {
  const { bold, green, red } = stdoutColours();
  const since = (changed: boolean): string => (changed ? "changed since the run" : "unchanged");
  const { firstDifference, environmentChanged, seedChanged, taskChanged } = report;
  const isUnexplained =
    !report.same && !environmentChanged && !seedChanged && (firstDifference || !taskChanged);
  const hint = "  Nothing was edited, so look for code that reads the clock or random numbers.";
  return [
    "",
    `  ${bold(`Replay of ${plain(report.runId)}`)}`,
    "",
    field("Result", report.same ? green("SAME") : red("DIFFERENT")),
    field("Environment", since(environmentChanged)),
    field("Seed", since(seedChanged)),
    field("Task", since(taskChanged)),
    "",
    ...findingLines(report),
    ...(isUnexplained ? ["", hint] : []),
  ];
}
