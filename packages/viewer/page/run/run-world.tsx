import type { VNode } from "preact";
import type { Query, RunView } from "../../src/views/shapes.js";
import { WorldTables } from "../parts/world-tables.js";
import { adjust } from "../route.js";

export function RunWorld({ run, query }: { run: RunView; query: Query }): VNode {
  const step = /^\d+$/.test(query.step ?? "") ? Math.min(Number(query.step), run.steps) : run.steps;
  const call = run.entries.find((entry) => entry.type === "call" && entry.step === step);
  const words = call?.type === "call" ? `After step ${step}, ${call.tool}` : "The seed";
  return (
    <div class="card">
      <div class="toolbar stepper">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={words}
          min={0}
          max={run.steps}
          value={step}
          onInput={(event) => adjust({ step: event.currentTarget.value })}
        />
        <h2>{words}</h2>
        <span class="muted">Rows that differ from the seed come first.</span>
      </div>
      <WorldTables resource={`runs/${run.runId}/world`} query={{ ...query, step: `${step}` }} />
    </div>
  );
}
