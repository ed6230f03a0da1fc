import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mentions } from "../../src/mentions.js";
import { paged } from "../../src/paged.js";
import type { Entry, Query, RunView } from "../../src/views/shapes.js";
import { Pager, Search, Tabs } from "../parts/controls.js";
import { Empty } from "../parts/notice.js";
import { adjust, here, inPlace } from "../route.js";
import { EntryDetail } from "./entry-detail.js";
import { EntryLine, isTrouble, violationsAt } from "./entry-line.js";

const PAGE = 100;

const isWrite = (entry: Entry): boolean => entry.type === "call" && entry.writeKey !== undefined;
const FILTERS = [
  { name: "", label: "All", keeps: () => true },
  {
    name: "writes",
    label: "Writes",
    keeps: (entry: Entry) => isWrite(entry) || entry.type === "event",
  },
  { name: "errors", label: "Errors", keeps: isTrouble },
];

const textsOf = (entry: Entry): (string | undefined)[] =>
  entry.type === "call"
    ? [entry.tool, entry.http?.path, entry.input.text, entry.output?.text]
    : [entry.text.text];

type Line = { entry: Entry; index: number };

/** Opens on what most likely explains the verdict: a violation, a crash, a write, or an error. */
function mostTelling(run: RunView, lines: Line[]): Line | undefined {
  const first = (test: (entry: Entry) => unknown): Line | undefined =>
    lines.find(({ entry }) => test(entry));
  return (
    first((entry) => violationsAt(run, entry).length) ??
    first((entry) => entry.stack) ??
    first(isWrite) ??
    first(isTrouble) ??
    lines[0]
  );
}

export function Timeline({ run, query }: { run: RunView; query: Query }): VNode {
  const filter = FILTERS.find(({ name }) => name === query.show);
  const isSought = mentions(query.q);
  const lines = run.entries
    .map((entry, index) => ({ entry, index }))
    .filter(({ entry }) => (filter?.keeps(entry) ?? true) && isSought(...textsOf(entry)));
  const selected = lines.find(({ index }) => `${index}` === query.at) ?? mostTelling(run, lines);
  const place = selected ? lines.indexOf(selected) : 0;
  const page = paged(lines, PAGE, Math.floor(place / PAGE) + 1);
  const list = useRef<HTMLOListElement>(null);
  // Keys can come faster than the address changes.
  const cursor = useRef({ place, byKey: false });

  useLayoutEffect(() => {
    const [box, row] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !row) return;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), row.offsetTop);
    if (cursor.current.byKey) row.focus();
    cursor.current = { place, byKey: false };
  }, [selected?.index, place]);

  function select(to: number, byKey = false): void {
    const next = Math.min(Math.max(to, 0), lines.length - 1);
    if (next === cursor.current.place) return;
    cursor.current = { place: next, byKey };
    adjust({ at: `${lines[next]?.index}` });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const moves = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, Home: -Infinity, End: Infinity };
    const move = (moves as Record<string, number | undefined>)[event.key];
    if (move === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    select(cursor.current.place + move, true);
  }

  const tabs = FILTERS.map(({ name, label, keeps }) => ({
    name,
    label,
    count: run.entries.filter(keeps).length,
    href: here({ show: name }),
  }));
  return (
    <div class="card">
      <div class="toolbar">
        <Tabs label="Filter" kind="chips" tabs={tabs} current={filter?.name ?? ""} />
        <Pager of={page} onPage={(to) => select((to - 1) * PAGE)} />
        <Search label="Search the timeline" value={query.q} />
      </div>
      {selected ? (
        <div class="timeline">
          <ol ref={list} onKeyDown={onKeyDown} aria-label="Timeline">
            {page.items.map(({ entry, index }) => (
              <li key={index}>
                <a
                  class={`line ${entry.type}`}
                  href={here({ at: `${index}` })}
                  onClick={inPlace}
                  aria-current={index === selected.index ? "step" : undefined}
                  tabIndex={index === selected.index ? 0 : -1}
                >
                  <EntryLine run={run} entry={entry} />
                </a>
              </li>
            ))}
          </ol>
          <EntryDetail key={selected.index} run={run} {...selected} />
        </div>
      ) : (
        <Empty>
          {run.entries.length > 0 ? "Nothing matches." : "No calls or messages were recorded."}
        </Empty>
      )}
    </div>
  );
}
