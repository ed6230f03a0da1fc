import type { VNode } from "preact";
import type { EvalLine, HomeView, Query, RunLine } from "../src/views/shapes.js";
import { cost, count, percent, plural, when } from "./format.js";
import { Card, Pager, Table } from "./parts/controls.js";
import { EnvironmentLink, Heading, Link } from "./parts/heading.js";
import { Empty, Loaded } from "./parts/notice.js";
import { Meter, Verdict } from "./parts/verdict.js";
import { withQuery } from "./route.js";
import { useResource } from "./source.js";

function EvalRow({ line }: { line: EvalLine }): VNode {
  const isDamaged = line.status === "damaged";
  return (
    <tr>
      <td>
        <Link to={`evals/${line.evalId}`}>
          {isDamaged ? line.evalId : `${line.agent} on ${line.environment}`}
        </Link>{" "}
        {line.status !== "finished" && <Verdict outcome={line.status} />}
      </td>
      {line.status === "damaged" ? (
        <td colSpan={4}>{line.problem}</td>
      ) : (
        <>
          <td class="tight">
            <Meter share={line.passRate} interval={line.interval} />{" "}
            <b>{line.rollouts > 0 ? percent(line.passRate) : "–"}</b>
          </td>
          <td class="tight">
            {count(line.passed)} / {count(line.rollouts)}{" "}
            {line.errored > 0 && <span class="tag warn">{count(line.errored)} errored</span>}
          </td>
          <td class="tight">{cost(line.usage) ?? "–"}</td>
          <td class="tight muted">{when(line.startedAt)}</td>
        </>
      )}
    </tr>
  );
}

const RunRow = ({ line }: { line: RunLine }): VNode => (
  <tr>
    <td class="tight">
      <Verdict outcome={line.outcome} />
    </td>
    <td class="wide">
      <Link to={`runs/${line.runId}`}>
        <span class="id">{line.taskId ?? line.runId}</span> {line.title}
      </Link>
    </td>
    <td class="tight">{line.reward?.toFixed(2) ?? "–"}</td>
    <td>{line.environment}</td>
    <td>{line.agent}</td>
    <td class="tight muted">{when(line.startedAt)}</td>
  </tr>
);

const Hint = ({ what, command }: { what: string; command: string }): VNode => (
  <Empty>
    No {what} yet. Make one with <code>silo {command}</code>
  </Empty>
);

export function HomePage({ query }: { query: Query }): VNode {
  const home = useResource<HomeView>(withQuery("home", query), () => 3000);
  return (
    <Loaded from={home}>
      {({ project, evals, runs, environments }) => (
        <>
          <Heading title={project} trail={[]} />
          <Card title="Environments">
            {environments.length === 0 && (
              <Hint what="environments" command="init demo --template crm" />
            )}
            <ul class="environments">
              {environments.map(({ name, tasks = 0, problem }) => (
                <li>
                  <EnvironmentLink name={name} />{" "}
                  <span class="muted">{problem ?? plural(tasks, "task")}</span>
                </li>
              ))}
            </ul>
          </Card>
          <Card title="Evals" aside={<Pager of={evals} param="evals" />}>
            {evals.total === 0 ? (
              <Hint what="evals" command="eval --runs 4" />
            ) : (
              <Table label="Evals" columns={["Eval", "Pass rate", "Passed", "Cost", "Started"]}>
                {evals.items.map((line) => (
                  <EvalRow key={line.evalId} line={line} />
                ))}
              </Table>
            )}
          </Card>
          <Card title="Runs" aside={<Pager of={runs} param="runs" />}>
            {runs.total === 0 ? (
              <Hint what="runs" command="run --task TASK-001" />
            ) : (
              <Table
                label="Runs"
                columns={["Verdict", "Task", "Reward", "Environment", "Agent", "Started"]}
              >
                {runs.items.map((line) => (
                  <RunRow key={line.runId} line={line} />
                ))}
              </Table>
            )}
          </Card>
        </>
      )}
    </Loaded>
  );
}
