import type { EvalReport, Figures, TaskReport } from "@burn0/silo-eval";
import { mentions } from "../../src/mentions.js";
import type { Cell, EvalView, Query } from "../../src/views/shapes.js";

type FamilyReport = EvalReport["families"][number];

/** A task, or a family with the cells of its variants. `cells` are those that pass the filters. */
export type Line = {
  id: string;
  title: string;
  figures: Figures;
  cells: Cell[];
  family?: FamilyReport;
};

export const TASK_FILTERS = new Map<string | undefined, (task: Figures) => boolean>([
  ["flaky", ({ passed, rollouts }) => passed > 0 && passed < rollouts],
  ["never", ({ passed, failed }) => passed === 0 && failed > 0],
]);

const CELL_FILTERS = new Map<string | undefined, (cell: Cell) => boolean>([
  ["passed", ({ outcome }) => outcome === "passed"],
  ["failed", ({ outcome }) => outcome === "failed"],
  ["errored", ({ outcome }) => outcome === "errored" || outcome === "interrupted"],
  ["violation", ({ rules }) => rules !== undefined],
]);

const ORDERS = new Map<string | undefined, (task: Figures) => number>([
  ["worst", ({ passRate, rollouts }) => (rollouts === 0 ? 2 : passRate)],
  ["best", ({ passRate }) => -passRate],
  ["calls", ({ toolCalls, rollouts }) => -toolCalls / (rollouts || 1)],
  ["cost", ({ usage, rollouts }) => -(usage?.costUsd ?? 0) / (rollouts || 1)],
]);

function taskLines(
  { report, cells, labels }: EvalView,
  query: Query,
): (Line & { task: TaskReport })[] {
  const { show, check, rule } = query;
  const isSought = mentions(query.q);
  const ofCell = CELL_FILTERS.get(show);
  const namesOf = (places: number[] = []): (string | undefined)[] => places.map((at) => labels[at]);
  return report.tasks.flatMap((task, at) => {
    const { taskId, title } = task;
    if (query.task && taskId !== query.task) return [];
    if (query.family && task.family !== query.family) return [];
    if (TASK_FILTERS.get(show)?.(task) === false) return [];
    const isNamed = isSought(taskId, title);
    const kept = (cells[at] ?? []).filter(
      (cell) =>
        (ofCell?.(cell) ?? true) &&
        (!check || namesOf(cell.checks).includes(check)) &&
        (!rule || namesOf(cell.rules).includes(rule)) &&
        (isNamed ||
          isSought(
            taskId,
            title,
            cell.runId,
            cell.ending,
            labels[cell.planted ?? -1],
            ...namesOf(cell.checks),
            ...namesOf(cell.rules),
          )),
    );
    const isListed = kept.length > 0 || (isNamed && !ofCell && !check && !rule);
    return isListed ? [{ id: taskId, title, figures: task, cells: kept, task }] : [];
  });
}

/** A family is one line, until it is opened, or tasks are picked one by one. */
export function linesOf(view: EvalView, query: Query): Line[] {
  const isOpen = query.family || query.task || TASK_FILTERS.has(query.show);
  const families = new Map(view.report.families.map((family) => [family.family, family]));
  const lines = new Map<string | FamilyReport, Line>();
  for (const line of taskLines(view, query)) {
    const family = isOpen ? undefined : families.get(line.task.family ?? "");
    if (!family) {
      lines.set(line.id, line);
      continue;
    }
    const { title } = family;
    const joined = lines.get(family) ?? {
      id: family.family,
      title,
      figures: family,
      cells: [],
      family,
    };
    for (const cell of line.cells) joined.cells.push({ ...cell, variant: line.id });
    lines.set(family, joined);
  }
  const rank = ORDERS.get(query.sort) ?? (() => 0);
  return [...lines.values()].sort((a, b) => rank(a.figures) - rank(b.figures));
}
