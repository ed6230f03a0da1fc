import type { TaskReport } from "@burn0/silo-eval";
import type { VNode } from "preact";
import { paged } from "../../src/paged.js";
import type { Cell, EvalView, Query } from "../../src/views/shapes.js";
import { count, endingText } from "../format.js";
import { Card, mentions, Pager, Search, Tabs } from "../parts/controls.js";
import { Empty } from "../parts/notice.js";
import { OUTCOMES } from "../parts/verdict.js";
import { here, href } from "../route.js";
import { isAvailable } from "../source.js";

const TASKS = 40;
const CELLS = { amongTasks: 50, alone: 1000 };

type Line = { task: TaskReport; cells: Cell[] };

/** Each row is one stop for Tab, and the arrows move between cells. */
function onArrow(event: KeyboardEvent): void {
  const cell = event.target as HTMLElement;
  const row = cell.closest("li");
  if (!row || !cell.matches("a.cell") || event.altKey || event.metaKey) return;
  const cellsOf = (line: Element | null): HTMLElement[] => [
    ...(line?.querySelectorAll<HTMLElement>("a.cell") ?? []),
  ];
  const at = cellsOf(row).indexOf(cell);
  const nearest = (cells: HTMLElement[]): HTMLElement | undefined => cells[at] ?? cells.at(-1);
  const target = {
    ArrowLeft: cellsOf(row)[at - 1],
    ArrowRight: cellsOf(row)[at + 1],
    ArrowUp: nearest(cellsOf(row.previousElementSibling)),
    ArrowDown: nearest(cellsOf(row.nextElementSibling)),
  }[event.key];
  if (target) event.preventDefault();
  target?.focus();
}

function drawCells(cells: Cell[], labels: string[]): VNode[] {
  const first = cells.find(({ runId }) => isAvailable(`runs/${runId}`));
  return cells.map((cell) => {
    const { sign, word, tone } = OUTCOMES[cell.outcome];
    const path = `runs/${cell.runId}`;
    const title = [
      `Trial ${cell.trial}: ${word}, reward ${cell.reward.toFixed(2)}`,
      cell.ending ? endingText(cell.ending) : [],
      cell.checks.map((at) => `✕ ${labels[at]}`),
      isAvailable(path) ? [] : "Not in this report",
    ]
      .flat()
      .join("\n");
    const shared = { key: cell.runId, title, "aria-label": title, children: sign };
    return isAvailable(path) ? (
      <a {...shared} class={`cell ${tone}`} href={href(path)} tabIndex={cell === first ? 0 : -1} />
    ) : (
      <span {...shared} class={`cell absent ${tone}`} role="img" />
    );
  });
}

function linesOf({ report, cells, labels }: EvalView, query: Query): Line[] {
  const { q, show, check } = query;
  const isSought = labels.map((label) => mentions(q, label));
  return report.tasks.flatMap((task, at) => {
    if (query.task && task.taskId !== query.task) return [];
    if (show === "flaky" && (task.passed === 0 || task.passed === task.rollouts)) return [];
    const isNamed = mentions(q, task.taskId, task.title);
    const outcomes = show === "errored" ? ["errored", "interrupted"] : [show];
    const isByOutcome = Boolean(show) && show !== "flaky";
    const kept = (cells[at] ?? []).filter(
      (cell) =>
        (!isByOutcome || outcomes.includes(cell.outcome)) &&
        (!check || cell.checks.some((place) => labels[place] === check)) &&
        (isNamed || mentions(q, cell.runId, cell.ending) || cell.checks.some((n) => isSought[n])),
    );
    return kept.length > 0 || (isNamed && !isByOutcome && !check) ? [{ task, cells: kept }] : [];
  });
}

export function Grid({ view, query }: { view: EvalView; query: Query }): VNode {
  const { report, labels } = view;
  const lines = linesOf(view, query);
  const only = lines.length === 1 ? paged(lines[0]?.cells ?? [], CELLS.alone, query.page) : null;
  const page = paged(lines, TASKS, query.page);
  const isFiltered = Boolean(query.q || query.show || query.check);
  const filters = [
    { name: "", label: "All", count: report.rollouts },
    { name: "failed", label: "Failed", count: report.failed },
    { name: "errored", label: "Errored", count: report.errored },
    { name: "passed", label: "Passed", count: report.passed },
    { name: "flaky", label: "Flaky tasks" },
  ].map((filter) => ({ ...filter, href: here({ show: filter.name, page: undefined }) }));
  return (
    <Card
      title="Tasks by trials"
      aside={<Search label="Search tasks and checks" value={query.q} />}
    >
      <div class="toolbar">
        <Tabs label="Filter" kind="chips" tabs={filters} current={query.show ?? ""} />
        <Pager of={only ?? page} />
      </div>
      {(query.task || query.check) && (
        <p class="toolbar">
          <span>
            Only {query.task} {query.check && <>where “{query.check}” failed</>}
          </span>
          <a href={here({ task: undefined, check: undefined, page: undefined })}>Show all</a>
        </p>
      )}
      {lines.length === 0 && <Empty>No runs match.</Empty>}
      <ul class="grid" onKeyDown={onArrow}>
        {page.items.map(({ task, cells }) => {
          const shown = only?.items ?? cells.slice(0, CELLS.amongTasks);
          const hidden = only ? 0 : cells.length - shown.length;
          const toCome = isFiltered || hidden > 0 ? 0 : report.runs - task.rollouts;
          return (
            <li key={task.taskId}>
              <div>
                <span class="id muted">{task.taskId}</span>
                <p>{task.title}</p>
              </div>
              <div class="cells">
                {drawCells(shown, labels)}
                {Array.from({ length: Math.min(toCome, CELLS.amongTasks - shown.length) }, () => (
                  <span class="cell pending" title="Not run yet" />
                ))}
                {hidden > 0 && (
                  <a href={here({ task: task.taskId, page: undefined })}>{count(hidden)} more</a>
                )}
              </div>
              <b>
                {count(task.passed)}/{count(task.rollouts)}
              </b>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
