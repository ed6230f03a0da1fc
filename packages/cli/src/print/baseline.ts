import { parsePointer } from "@burn0/silo-core/internal";
import type {
  BaselineCheckReport,
  BaselineDifference,
  BaselineRecordReport,
} from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { displayPath } from "./display-path.js";
import { firstOf } from "./list.js";
import { plain } from "./plain.js";
import { contrast } from "./replay.js";
import { table } from "./table.js";
import { dottedPath, inlineValue } from "./values.js";

const indented = (rows: string[][]): string[] => table(rows).map((line) => `  ${line}`);

const erroredRows = ({ errored }: BaselineRecordReport | BaselineCheckReport): string[][] =>
  errored.map((run) => [run.taskId, "errored", `${run.terminationReason}: ${run.error ?? ""}`]);

export function recordedLines(report: BaselineRecordReport, cwd: string): string[] {
  const { tasks, removed, errored, file } = report;
  const rows = tasks.map(({ taskId, status, passed, reward, violations }) => [
    taskId,
    status,
    `${passed ? "PASS" : "FAIL"} ${reward.toFixed(2)}`,
    ...(violations ? [`broke ${violations.join(", ")}`] : []),
  ]);
  const count = `${tasks.length} ${tasks.length === 1 ? "task" : "tasks"}`;
  return [
    "",
    ...indented([...rows, ...removed.map((id) => [id, "removed"]), ...erroredRows(report)]),
    "",
    ...(tasks.length > 0 ? [`  Recorded ${count} in ${displayPath(cwd, file)}. Commit it.`] : []),
    ...(errored.length > 0 ? [`  Not recorded, because they errored: ${errored.length}.`] : []),
  ];
}

function changeText(change: unknown): string {
  if (change === undefined) return "(not changed)";
  const { from, to } = change as { from?: unknown; to?: unknown };
  return `${inlineValue(from, false)} → ${inlineValue(to, false)}`;
}

/** `["state", "/deals/D1", "to", "stage"]` reads as `state.deals.D1.stage`. */
function placeOf(path: BaselineDifference["path"]): string {
  const [field, pointer, side, ...rest] = path;
  if (field !== "state") return dottedPath(path);
  const place = dottedPath([field, ...parsePointer(String(pointer)), ...rest]);
  return side === "from" ? `${place} (in the seed)` : place;
}

function differenceLines({ path, recorded, now }: BaselineDifference): string[] {
  const [before, after] =
    path[0] === "state" && path.length === 2
      ? [recorded, now].map(changeText)
      : contrast({ path, recorded, replayed: now }).map((value) => inlineValue(value, false));
  return [`    ${placeOf(path)}`, `      recorded  ${before}`, `      now       ${after}`];
}

function changedLines(task: BaselineCheckReport["tasks"][number]): string[] {
  const heading = `  ${plain(task.taskId)}  ${stdoutColours().red("changed")}  ${task.runId}`;
  return [heading, ...firstOf(task.differences, differenceLines, "    ")];
}

export function checkedLines(report: BaselineCheckReport, cwd: string): string[] {
  const { green, red, yellow } = stdoutColours();
  const { ok, tasks, newTasks, missingTasks, leftOut, errored } = report;
  const changed = tasks.filter((task) => task.status === "changed");
  const others = Object.entries({
    changed,
    new: newTasks,
    missing: missingTasks,
    errored,
    "left out": leftOut,
  }).flatMap(([name, { length }]) => (length > 0 ? [`${length} ${name}`] : []));
  const counts = [`${tasks.length - changed.length} the same`, ...others].join(", ");
  return [
    "",
    ...changed.flatMap(changedLines),
    ...indented([
      ...newTasks.map((id) => [id, "new", "It is not in the baseline."]),
      ...missingTasks.map((id) => [id, "missing", "It is in the baseline, and no longer exists."]),
      ...erroredRows(report),
    ]),
    ...report.warnings.map((warning) => `  ${yellow("warning")}  ${plain(warning)}`),
    ...(ok ? [] : [""]),
    `  ${ok ? green("OK") : red("FAILED")}  ${counts}, against ${displayPath(cwd, report.file)}`,
    ...(ok || errored.length > 0
      ? []
      : ['  If this is intended, accept it with "silo baseline record".']),
  ];
}
