import type { Comparison } from "@burn0/silo-eval";
import type { VNode } from "preact";
import { paged } from "../../src/paged.js";
import type { Query } from "../../src/views/shapes.js";
import { count, percent, points } from "../format.js";
import { Card, mentions, Pager, Search, Table } from "../parts/controls.js";
import { Heading, Link } from "../parts/heading.js";
import { Loaded, Notice } from "../parts/notice.js";
import { Meter } from "../parts/verdict.js";
import { href } from "../route.js";
import { useResource } from "../source.js";
import { Figure } from "./figures.js";

const TONES = { better: "good", worse: "bad", inconclusive: undefined } as const;

function TaskRow({ task, of }: { task: Comparison["tasks"][number]; of: Comparison }): VNode {
  const { taskId, title, difference, beyondChance } = task;
  return (
    <tr>
      <td class="wide">
        <span class="id muted">{taskId}</span> {title}
      </td>
      {(["a", "b"] as const).map((side) => {
        const { passed, rollouts, errored } = task[side];
        return (
          <td class="tight">
            <Meter share={passed / rollouts} />{" "}
            <a href={href(`evals/${of[side].evalId}`, { task: taskId })}>
              {count(passed)}/{count(rollouts)}
            </a>{" "}
            {errored > 0 && <span class="tag warn">{count(errored)} errored</span>}
          </td>
        );
      })}
      <td class="tight">
        {difference === 0 ? (
          <span class="muted">Same</span>
        ) : (
          <span class={`tag ${difference > 0 ? "good" : "bad"}`}>
            {difference > 0 ? "▲" : "▼"} {points(difference)}
          </span>
        )}{" "}
        {beyondChance && <span class="small">more than chance</span>}
      </td>
    </tr>
  );
}

function Compared({ of, query }: { of: Comparison; query: Query }): VNode {
  const { a, b, better, worse, pValue } = of;
  const moved = of.tasks
    .filter(({ taskId, title }) => mentions(query.q, taskId, title))
    .sort((x, y) => Math.abs(y.difference) - Math.abs(x.difference));
  const page = paged(moved, 100, query.page);
  return (
    <>
      <Heading title={`${b.agent} against ${a.agent}`} trail={["Two evals"]}>
        <a class="button" href={href(`compare/${b.evalId}/${a.evalId}`)}>
          Swap A and B
        </a>
      </Heading>
      <p class={`notice ${TONES[of.verdict] ?? ""}`}>{of.sentence}</p>
      {of.warnings.map((warning) => (
        <Notice tone="warn">{warning}</Notice>
      ))}
      <div class="figures">
        {[a, b].map((side, at) => (
          <Figure label={`${"AB"[at]}: ${side.agent}`} value={percent(side.passRate)}>
            <Meter share={side.passRate} />
            <p>
              {count(side.passed)} of {count(side.rollouts)} passed, {count(side.errored)} errored
            </p>
            <p class="id">
              <Link to={`evals/${side.evalId}`}>{side.evalId}</Link>
            </p>
          </Figure>
        ))}
        <Figure label="B less A" value={`${points(of.difference)} points`}>
          <p>95% interval {of.interval.map(points).join(" to ")}</p>
          <p>p {pValue < 0.001 ? "< 0.001" : `= ${pValue.toFixed(3)}`}</p>
          <p>
            Tasks: {better.length} better, {worse.length} worse,{" "}
            {of.tasks.length - better.length - worse.length} the same
          </p>
        </Figure>
      </div>
      <Card title="Task by task" aside={<Search label="Search tasks" value={query.q} />}>
        <Table label="Tasks" columns={["Task", "A", "B", "Change in points"]}>
          {page.items.map((task) => (
            <TaskRow task={task} of={of} />
          ))}
        </Table>
        <Pager of={page} />
      </Card>
    </>
  );
}

export function ComparisonPage({ a, b, query }: { a: string; b: string; query: Query }): VNode {
  const found = useResource<Comparison>(`compare/${a}/${b}`);
  return <Loaded from={found}>{(of) => <Compared of={of} query={query} />}</Loaded>;
}
