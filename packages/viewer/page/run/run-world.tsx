import type { VNode } from "preact";
import type { Entry, Query, RunView } from "../../src/views/shapes.js";
import { WorldTables } from "../parts/world-tables.js";
import { adjust } from "../route.js";

function wordsFor(entry?: Entry): string {
  if (entry?.type === "call") return `After step ${entry.step}, ${entry.tool}`;
  return entry ? `After the world event “${entry.text.text}”` : "The seed";
}

export function RunWorld({ run, query }: { run: RunView; query: Query }): VNode {
  const last = run.entries.at(-1)?.moment ?? 0;
  const step = /^\d+$/.test(query.step ?? "") ? Math.min(Number(query.step), last) : last;
  const words = wordsFor(step > 0 ? run.entries.find(({ moment }) => moment === step) : undefined);
  const slider = (table?: string): VNode => (
    <div class="toolbar stepper">
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={words}
        min={0}
        max={last}
        value={step}
        onInput={(event) => adjust({ step: event.currentTarget.value, table, stay: "1" })}
      />
      <h2>{words}</h2>
      <span class="muted">Rows that differ from the seed come first.</span>
    </div>
  );
  const resource = `runs/${run.runId}/world`;
  return <WorldTables resource={resource} query={{ ...query, step: `${step}` }} head={slider} />;
}
