import type { VNode } from "preact";
import { paged } from "../../src/paged.js";
import type { Cell, EvalView, Query } from "../../src/views/shapes.js";
import { count, endingText, percent, plural } from "../format.js";
import { Card, Choice, Pager, Search, type Tab, Tabs } from "../parts/controls.js";
import { Empty } from "../parts/notice.js";
import { OUTCOMES } from "../parts/verdict.js";
import { here, href } from "../route.js";
import { isAvailable } from "../source.js";
import { type Line, linesOf, TASK_FILTERS } from "./grid-lines.js";

const TASKS = 40;
const CELLS = { ofFamily: 12, amongTasks: 50, alone: 1000 };
const ORDERS = {
  "": "As listed",
  worst: "Lowest pass rate",
  best: "Highest pass rate",
  calls: "Most calls",
  cost: "Highest cost",
};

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
      cell.variant ?? [],
      `Trial ${cell.trial}: ${word}, reward ${cell.reward.toFixed(2)}`,
      (cell.rules ?? []).map((at) => `⊘ Broke the rule “${labels[at]}”`),
      cell.planted === undefined ? [] : `⚑ ${labels[cell.planted]}`,
      cell.ending ? endingText(cell.ending) : [],
      cell.checks.map((at) => `✕ ${labels[at]}`),
      isAvailable(path) ? [] : "Not in this report",
    ]
      .flat()
      .join("\n");
    const look = `cell ${tone} ${cell.planted === undefined ? "" : "planted"}`;
    const shared = {
      key: cell.runId,
      title,
      "aria-label": title,
      children: cell.rules ? "⊘" : sign,
    };
    return isAvailable(path) ? (
      <a {...shared} class={look} href={href(path)} tabIndex={cell === first ? 0 : -1} />
    ) : (
      <span {...shared} class={`${look} absent`} role="img" />
    );
  });
}

/** Its worst runs stand for it. Its name opens it onto its variants. */
function FamilyRow({ line, labels }: { line: Line; labels: string[] }): VNode {
  const { id, title, figures, family, cells } = line;
  const rank = ({ rules, outcome }: Cell): number => (rules ? 0 : outcome === "passed" ? 2 : 1);
  const worst = cells.toSorted((a, b) => rank(a) - rank(b)).slice(0, CELLS.ofFamily);
  const opened = here({ family: id, page: undefined });
  return (
    <li class="family">
      <div>
        <span class="id muted">{id}</span>
        <p>
          <a href={opened}>{title}</a>
        </p>
        <p class="muted small">
          {plural(family?.variants ?? 0, "variant")}
          {figures.rollouts > 0 &&
            ` · ${percent(figures.passRate)}, and ${family?.interval.map(percent).join(" to ")} on new ones`}
        </p>
      </div>
      <div class="cells">
        {drawCells(worst, labels)}
        {cells.length > worst.length && (
          <a href={opened}>{count(cells.length - worst.length)} more</a>
        )}
      </div>
      <b>
        {count(figures.passed)}/{count(figures.rollouts)}
      </b>
    </li>
  );
}

function filtersOf({ report }: EvalView): Tab[] {
  const tasks = (name: string): number =>
    report.tasks.filter((task) => TASK_FILTERS.get(name)?.(task)).length;
  return [
    { name: "", label: "All", count: report.rollouts },
    ...(report.violations > 0
      ? [{ name: "violation", label: "Broke a rule", count: report.violations }]
      : []),
    { name: "failed", label: "Failed", count: report.failed },
    { name: "errored", label: "Errored", count: report.errored },
    { name: "passed", label: "Passed", count: report.passed },
    { name: "never", label: "Tasks that always fail", count: tasks("never") },
    { name: "flaky", label: "Flaky tasks", count: tasks("flaky") },
  ].map((filter) => ({ ...filter, href: here({ show: filter.name, page: undefined }) }));
}

function Narrowed({ task, family, check, rule }: Query): VNode | null {
  if (!task && !family && !check && !rule) return null;
  const all = {
    task: undefined,
    family: undefined,
    check: undefined,
    rule: undefined,
    page: undefined,
  };
  return (
    <p class="toolbar">
      <span>
        Only {task ?? (family && `the variants of ${family}`)} {check && `where “${check}” failed`}{" "}
        {rule && `where “${rule}” was broken`}
      </span>
      <a href={here(all)}>Show all</a>
    </p>
  );
}

export function Grid({ view, query }: { view: EvalView; query: Query }): VNode {
  const { report, labels } = view;
  const lines = linesOf(view, query);
  const alone = lines.length === 1 && !lines[0]?.family ? lines[0] : undefined;
  const only = alone && paged(alone.cells, CELLS.alone, query.page);
  const page = paged(lines, TASKS, query.page);
  const isFiltered = Boolean(query.q || query.show || query.check || query.rule);
  const controls = (
    <div class="controls">
      <Choice label="Sort" param="sort" options={Object.entries(ORDERS)} query={query} />
      <Search label="Search tasks and checks" value={query.q} />
    </div>
  );
  return (
    <Card title="Tasks by trials" aside={controls}>
      <div class="toolbar">
        <Tabs label="Filter" kind="chips" tabs={filtersOf(view)} current={query.show ?? ""} />
        <Pager of={only ?? page} />
      </div>
      <Narrowed task={query.task} family={query.family} check={query.check} rule={query.rule} />
      {lines.length === 0 && <Empty>No runs match.</Empty>}
      <ul class="grid" onKeyDown={onArrow}>
        {page.items.map((line) => {
          const { id, title, figures, cells } = line;
          if (line.family) return <FamilyRow key={id} line={line} labels={labels} />;
          const shown = only?.items ?? cells.slice(0, CELLS.amongTasks);
          const hidden = only ? 0 : cells.length - shown.length;
          const toCome = isFiltered || hidden > 0 ? 0 : report.runs - cells.length;
          return (
            <li key={id}>
              <div>
                <span class="id muted">{id}</span>
                <p>{title}</p>
              </div>
              <div class="cells">
                {drawCells(shown, labels)}
                {Array.from({ length: Math.min(toCome, CELLS.amongTasks - shown.length) }, () => (
                  <span class="cell pending" title="Not run yet" />
                ))}
                {hidden > 0 && (
                  <a href={here({ task: id, page: undefined })}>{count(hidden)} more</a>
                )}
              </div>
              <b>
                {count(figures.passed)}/{count(figures.rollouts)}
              </b>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
