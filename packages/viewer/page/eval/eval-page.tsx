import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { EvalLine, EvalView, Query } from "../../src/views/shapes.js";
import { count, percent, plural, varsText, when } from "../format.js";
import { Command } from "../parts/command.js";
import { EnvironmentLink, Heading } from "../parts/heading.js";
import { Empty, Loaded, Notice } from "../parts/notice.js";
import { Verdict } from "../parts/verdict.js";
import { href, useAddress } from "../route.js";
import { isAvailable, report as saved, type Resource, useResource } from "../source.js";
import { CostPlot } from "./cost-plot.js";
import { EvalTags, nameOf } from "./eval-table.js";
import { Failures } from "./failures.js";
import { Figures } from "./figures.js";
import { Grid } from "./grid.js";
import { InjectionTables } from "./injections.js";

type MenuProps = { own: EvalLine; all: Resource<EvalLine[]>; onOpen: () => void };

/** Whichever eval is open, a comparison runs from the older to the newer. */
function Others({ own, all, onOpen }: MenuProps): VNode {
  const entry = (line: EvalLine): VNode => {
    const isOlder = line.evalId < own.evalId;
    const [a, b] = isOlder ? [line, own] : [own, line];
    return (
      <a href={href(`compare/${a.evalId}/${b.evalId}`)}>
        {nameOf(line)} <b>{percent(line.passRate)}</b> <EvalTags line={line} />
        <p class="muted small">
          {isOlder ? "older" : "newer"} · {when(line.startedAt)} ·{" "}
          {plural(line.rollouts, "rollout")} · <span class="id">{line.evalId.slice(-8)}</span>
        </p>
      </a>
    );
  };
  return (
    <details class="menu" onToggle={onOpen}>
      <summary>Compare with…</summary>
      <div>
        <Loaded from={all}>
          {(lines) => {
            const others = lines.filter(({ evalId }) => evalId !== own.evalId);
            return others.length > 0 ? (
              others.map(entry)
            ) : (
              <Empty>{own.environment} has no other eval yet.</Empty>
            );
          }}
        </Loaded>
      </div>
    </details>
  );
}

function Notices({ line, report }: EvalView): VNode {
  const { evalId, planned, remaining, violations, rollouts } = report;
  const done = `${count(planned - remaining)} of ${count(planned)} rollouts`;
  return (
    <>
      {violations > 0 && (
        <p class="notice bad violation">
          <strong>
            ⊘ {count(violations)} of {plural(rollouts, "rollout")} broke a rule.
          </strong>{" "}
          <a href={href(`evals/${evalId}`, { show: "violation" })}>Show only those</a>
        </p>
      )}
      {line.status === "running" && saved && (
        <Notice tone="warn">
          This eval was still running when the report was made, after {done}.
        </Notice>
      )}
      {line.status === "running" && !saved && (
        <p class="notice info" role="status">
          {done} done <progress aria-label="Progress" max={planned} value={planned - remaining} />
        </p>
      )}
      {line.status === "interrupted" && (
        <Notice tone="warn">
          This eval stopped after {done}.{" "}
          {report.budget?.stop ? "Its budget stopped it. Raise that, and finish" : "Finish"} it with{" "}
          <Command line={`eval --resume ${evalId}`} />
        </Notice>
      )}
      {line.faults && (
        <p class="notice fault">
          <strong>↯ Faults were injected:</strong> {line.faults}
        </p>
      )}
    </>
  );
}

function Eval({ view, query }: { view: EvalView; query: Query }): VNode {
  const { line, report } = view;
  const { evalId, agent, environment, startedAt, finishedAt, tasks, families, runs } = report;
  useAddress(`evals/${evalId}`);
  const [wantsOthers, setWantsOthers] = useState(false);
  const resource = `environments/${encodeURIComponent(environment)}/evals`;
  const isPriced = line.usage?.costUsd !== undefined;
  const isWanted = (wantsOthers || isPriced) && isAvailable(resource);
  const all = useResource<EvalLine[]>(isWanted ? resource : undefined, () => 3000);
  const variants = families.reduce((sum, family) => sum + family.variants, 0);
  return (
    <>
      <Heading
        title={`${line.label ? `${line.label}: ` : ""}${agent} on ${environment}`}
        trail={[<span class="id">{evalId}</span>]}
        badge={<Verdict outcome={line.status} />}
        facts={[
          ["Environment", <EnvironmentLink name={environment} />],
          ["Tasks", tasks.length > variants ? count(tasks.length - variants) : undefined],
          [
            "Families",
            variants > 0 ? `${families.length}, with ${plural(variants, "variant")}` : undefined,
          ],
          ["Trials", count(runs)],
          ["Vars", varsText(report.vars)],
          ["Budget", view.budget],
          ["Gate", view.gate],
          ["Started", when(startedAt)],
          ["Ended", line.status === "finished" ? when(finishedAt) : undefined],
        ]}
      >
        {!saved && <Others own={line} all={all} onOpen={() => setWantsOthers(true)} />}
      </Heading>
      <Notices {...view} />
      <Figures report={report} />
      <div class="eval-body">
        <div class="stack">
          <Grid view={view} query={query} />
          <InjectionTables tables={view.injectionTables} />
        </div>
        <div class="stack">
          <Failures report={report} query={query} />
          {isPriced && <CostPlot lines={all.value ?? []} own={line} />}
        </div>
      </div>
    </>
  );
}

export function EvalPage({ id, query }: { id: string; query: Query }): VNode {
  // A finished eval changes too, when its errored rollouts are run again.
  const found = useResource<EvalView>(`evals/${id}`, ({ line }) =>
    line.status === "running" ? 1000 : 3000,
  );
  return <Loaded from={found}>{(view) => <Eval view={view} query={query} />}</Loaded>;
}
