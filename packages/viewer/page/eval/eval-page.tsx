import type { VNode } from "preact";
import type { EvalView, Query } from "../../src/views/shapes.js";
import { count, percent, when } from "../format.js";
import { EnvironmentLink, Heading } from "../parts/heading.js";
import { Loaded, Notice } from "../parts/notice.js";
import { Verdict } from "../parts/verdict.js";
import { href } from "../route.js";
import { useResource } from "../source.js";
import { Failures } from "./failures.js";
import { Figures } from "./figures.js";
import { Grid } from "./grid.js";

const REFRESH_MS = { running: 1000, interrupted: 3000, finished: undefined };

function Others({ report, others }: EvalView): VNode | null {
  if (others.length === 0) return null;
  return (
    <details class="menu">
      <summary>Compare with…</summary>
      <div>
        {others.map(({ evalId, agent, startedAt }) => (
          <a href={href(`compare/${evalId}/${report.evalId}`)}>
            {agent} <span class="muted">{when(startedAt)}</span>
          </a>
        ))}
      </div>
    </details>
  );
}

function Eval({ view, query }: { view: EvalView; query: Query }): VNode {
  const { evalId, agent, environment, startedAt, planned, remaining, gate, tasks, runs } =
    view.report;
  const done = `${count(planned - remaining)} of ${count(planned)} rollouts`;
  return (
    <>
      <Heading
        title={`${agent} on ${environment}`}
        trail={[<span class="id">{evalId}</span>]}
        badge={view.status !== "finished" && <Verdict outcome={view.status} />}
        facts={[
          ["Environment", <EnvironmentLink name={environment} />],
          ["Tasks", count(tasks.length)],
          ["Trials", count(runs)],
          ["Faults", view.faults],
          ["Gate", gate && `${percent(gate.minPassRate)}, ${gate.met ? "met" : "not met"}`],
          ["Started", when(startedAt)],
        ]}
      >
        <Others {...view} />
      </Heading>
      {view.status === "running" && (
        <p class="notice info" role="status">
          {done} done <progress aria-label="Progress" max={planned} value={planned - remaining} />
        </p>
      )}
      {view.status === "interrupted" && (
        <Notice tone="warn">
          This eval stopped after {done}. Finish it with <code>silo eval --resume {evalId}</code>
        </Notice>
      )}
      <Figures report={view.report} />
      <div class="eval-body">
        <Grid view={view} query={query} />
        <Failures report={view.report} query={query} />
      </div>
    </>
  );
}

export function EvalPage({ id, query }: { id: string; query: Query }): VNode {
  const found = useResource<EvalView>(`evals/${id}`, ({ status }) => REFRESH_MS[status]);
  return <Loaded from={found}>{(view) => <Eval view={view} query={query} />}</Loaded>;
}
