import type { ComponentChildren, VNode } from "preact";
import { auditCodeOf } from "../../src/audit-code.js";
import type { HomeView, Query, RunLine, RunsView } from "../../src/views/shapes.js";
import { EvalTable } from "../eval/eval-table.js";
import { count, plural, when } from "../format.js";
import { Command } from "../parts/command.js";
import { Card, Choice, Pager, Search, Table } from "../parts/controls.js";
import { EnvironmentLink, Heading, Link } from "../parts/heading.js";
import { Empty, Loaded } from "../parts/notice.js";
import { Counterexample, Verdict } from "../parts/verdict.js";
import { here, withQuery } from "../route.js";
import { useResource } from "../source.js";

const PAGES = ["runs", "evals"];
const OUTCOMES = {
  "": "Any",
  passed: "Passed",
  failed: "Failed",
  violation: "Broke a rule",
  errored: "Errored",
  running: "Running",
  interrupted: "Interrupted",
  damaged: "Damaged",
  counterexample: "Counterexample",
};
const BY_TIME = { "": "Newest", oldest: "Oldest" };
const RUN_ORDERS = {
  ...BY_TIME,
  lowest: "Lowest reward",
  highest: "Highest reward",
  task: "Task",
  agent: "Agent",
};
const EVAL_ORDERS = {
  ...BY_TIME,
  lowest: "Lowest pass rate",
  highest: "Highest pass rate",
  cheapest: "Cheapest",
};

const RunRow = ({ line }: { line: RunLine }): VNode => (
  <tr>
    <td class="tight">
      {auditCodeOf(line) ? <Counterexample /> : <Verdict outcome={line.outcome} />}
    </td>
    <td class="wide">
      <Link to={`runs/${line.runId}`}>
        <span class="id">{line.taskId ?? line.runId}</span> {line.title}
      </Link>{" "}
      {line.broke && (
        <span class="tag bad" title={line.broke.join("\n")}>
          ⊘ broke a rule
        </span>
      )}
    </td>
    <td class="tight" data-label="Reward">
      {line.reward?.toFixed(2) ?? "–"}
    </td>
    <td>{line.environment}</td>
    <td class="name">{line.agent}</td>
    <td class="tight muted">{when(line.startedAt)}</td>
  </tr>
);

const Hint = ({ what, line }: { what: string; line?: string }): VNode => (
  <Empty>
    No {what} yet.{" "}
    {line ? (
      <>
        Make one with <Command line={line} />
      </>
    ) : (
      "They need a task and an agent."
    )}
  </Empty>
);

function Filters({ choices, query }: { choices?: RunsView["choices"]; query: Query }): VNode {
  const among = (names: string[] = []): [string, string][] => [
    ["", "Any"],
    ...names.map((name): [string, string] => [name, name]),
  ];
  const shared = { query, clears: PAGES };
  return (
    <div class="card filters" role="search">
      <Search label="Search runs and evals" value={query.q} clears={PAGES} />
      <Choice label="Environment" param="env" options={among(choices?.env)} {...shared} />
      <Choice label="Task" param="task" options={among(choices?.task)} {...shared} />
      <Choice label="Agent" param="agent" options={among(choices?.agent)} {...shared} />
      <Choice label="Outcome" param="outcome" options={Object.entries(OUTCOMES)} {...shared} />
      {Object.keys(query).length > 0 && <a href="#/">Clear</a>}
    </div>
  );
}

const Controls = ({ children }: { children: ComponentChildren }): VNode => (
  <div class="controls">{children}</div>
);

function Runs({ view, hint, query }: { view: RunsView; hint?: string; query: Query }): VNode {
  const { runs, hasRuns, unread, counterexamples } = view;
  const controls = hasRuns && (
    <Controls>
      <Choice
        label="Sort runs"
        param="sort"
        options={Object.entries(RUN_ORDERS)}
        query={query}
        clears={PAGES}
      />
      <Pager of={runs} param="runs" />
    </Controls>
  );
  return (
    <Card title="Runs" aside={controls}>
      {unread > 0 && (
        <p class="notice info" role="status">
          Still reading {plural(unread, "older run")}, so this list may grow.
        </p>
      )}
      {!hasRuns && <Hint what="runs" line={hint} />}
      {hasRuns && runs.total === 0 && <Empty>No runs match.</Empty>}
      {runs.total > 0 && (
        <Table
          label="Runs"
          kind="folds"
          columns={["Verdict", "Task", "Reward", "Environment", "Agent", "Started"]}
        >
          {runs.items.map((line) => (
            <RunRow key={line.runId} line={line} />
          ))}
        </Table>
      )}
      {counterexamples > 0 && (
        <p class="foot muted small">
          Left out:{" "}
          <a href={here({ outcome: "counterexample", runs: undefined })}>
            {count(counterexamples)} made by the audit
          </a>
        </p>
      )}
    </Card>
  );
}

function Evals({ view, query }: { view: HomeView; query: Query }): VNode | null {
  const { evals, hasEvals, hints } = view;
  if (!evals) return null;
  const controls = hasEvals && (
    <Controls>
      <Choice
        label="Sort evals"
        param="order"
        options={Object.entries(EVAL_ORDERS)}
        query={query}
        clears={PAGES}
      />
      <Pager of={evals} param="evals" />
    </Controls>
  );
  return (
    <Card title="Evals" aside={controls}>
      {!hasEvals && <Hint what="evals" line={hints.eval} />}
      {hasEvals && evals.total === 0 && <Empty>No evals match.</Empty>}
      {evals.total > 0 && <EvalTable lines={evals.items} />}
    </Card>
  );
}

const Environments = ({ environments }: HomeView): VNode => (
  <Card title="Environments">
    {environments.length === 0 && <Hint what="environments" line="init demo --template crm" />}
    <ul class="environments">
      {environments.map(({ name, tasks = 0, problem }) => (
        <li>
          <EnvironmentLink name={name} />{" "}
          <span class="muted">{problem ?? plural(tasks, "task")}</span>
        </li>
      ))}
    </ul>
  </Card>
);

export function HomePage({ query }: { query: Query }): VNode {
  const runs = useResource<RunsView>(withQuery("runs", query), ({ unread }) =>
    unread > 0 ? 50 : 3000,
  );
  const home = useResource<HomeView>(withQuery("home", query), () => 3000);
  const view = home.value;
  return (
    <>
      <Heading title={view?.project ?? "Project"} trail={[]} />
      {view && <Environments {...view} />}
      {(runs.value?.hasRuns || view?.hasEvals) && (
        <Filters choices={runs.value?.choices} query={query} />
      )}
      <Loaded from={home}>{(found) => <Evals view={found} query={query} />}</Loaded>
      <Loaded from={runs}>
        {(found) => <Runs view={found} hint={view?.hints.run} query={query} />}
      </Loaded>
    </>
  );
}
