import type { Comparison } from "@burn0/silo-eval";
import type { VNode } from "preact";
import { mentions } from "../../src/mentions.js";
import { paged } from "../../src/paged.js";
import type { ComparisonView, EvalLine, Query } from "../../src/views/shapes.js";
import { count, dollars, percent, plural, points, varsText, when } from "../format.js";
import { Card, Pager, Search, Table } from "../parts/controls.js";
import { Heading, Link } from "../parts/heading.js";
import { Loaded, Notice } from "../parts/notice.js";
import { Meter } from "../parts/verdict.js";
import { here, href, useAddress } from "../route.js";
import { useResource } from "../source.js";
import { EvalTags, nameOf } from "./eval-table.js";
import { Figure, QUESTIONS } from "./figures.js";

type Moved = Comparison["tasks"][number] & { variants?: number };

const TONES = { better: "good", worse: "bad", inconclusive: undefined } as const;

function TaskRow({ task, of }: { task: Moved; of: Comparison }): VNode {
  const { taskId, title, difference, beyondChance, variants } = task;
  return (
    <tr>
      <td class="wide">
        <span class="id muted">{taskId}</span>{" "}
        {variants === undefined ? (
          title
        ) : (
          <a href={here({ family: taskId, page: undefined })}>
            {title}, {plural(variants, "variant")}
          </a>
        )}
      </td>
      {(["a", "b"] as const).map((side) => {
        const { passed, rollouts, errored } = task[side];
        return (
          <td class="tight" data-label={side.toUpperCase()}>
            <Meter share={passed / rollouts} />{" "}
            <a
              href={href(
                `evals/${of[side].evalId}`,
                variants === undefined ? { task: taskId } : { family: taskId },
              )}
            >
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

/** A family is one row, until it is opened onto its variants. */
function rowsOf({ tasks, families }: Comparison, { family, q }: Query): Moved[] {
  const familyOf = ({ taskId }: Moved): string | undefined => /^(.*)@\d+$/.exec(taskId)?.[1];
  const names = new Set<string | undefined>(families.map((one) => one.family));
  const rows: Moved[] = family
    ? tasks.filter((task) => familyOf(task) === family)
    : [
        ...tasks.filter((task) => !names.has(familyOf(task))),
        ...families.map((one) => ({ ...one, taskId: one.family })),
      ];
  const isSought = mentions(q);
  return rows
    .filter(({ taskId, title }) => isSought(taskId, title))
    .sort((x, y) => Math.abs(y.difference) - Math.abs(x.difference));
}

function Side(props: {
  name: string;
  side: Comparison["a"];
  line: EvalLine;
  other: EvalLine;
}): VNode {
  const { side, line, other } = props;
  const age =
    line.evalId === other.evalId ? "" : line.evalId < other.evalId ? ", older" : ", newer";
  const { costUsd: each } = side.perRollout;
  return (
    <Figure label={`${props.name}${age}: ${nameOf(line)}`} value={percent(side.passRate)}>
      <Meter share={side.passRate} />
      <p>
        {count(side.passed)} of {count(side.rollouts)} passed, {count(side.errored)} errored
      </p>
      {side.vars && <p>{varsText(side.vars)}</p>}
      {each !== undefined && <p>{dollars(each)} a rollout</p>}
      <p>
        {when(line.startedAt)} <EvalTags line={line} />
      </p>
      <p class="id">
        <Link to={`evals/${side.evalId}`}>{side.evalId}</Link>
      </p>
    </Figure>
  );
}

function Compared({ of, query }: { of: ComparisonView; query: Query }): VNode {
  const { a, b, lines, better, worse, pValue } = of;
  useAddress(`compare/${a.evalId}/${b.evalId}`);
  const page = paged(rowsOf(of, query), 100, query.page);
  const fresh = of.unit === "family" ? of.freshVariants : undefined;
  return (
    <>
      <Heading title={`${nameOf(lines.b)} against ${nameOf(lines.a)}`} trail={["Two evals"]}>
        <a class="button" href={href(`compare/${b.evalId}/${a.evalId}`)}>
          Swap A and B
        </a>
      </Heading>
      {of.brokenRules.map((broken) => (
        <p class={`notice violation ${broken.b > 0 ? "bad" : ""}`}>
          <strong>⊘ The rule “{broken.rule}”</strong> was broken in {plural(broken.a, "rollout")} of
          A, and{" "}
          <a href={href(`evals/${b.evalId}`, { rule: broken.rule })}>{count(broken.b)} of B</a>.
        </p>
      ))}
      <p class={`notice ${TONES[of.verdict] ?? ""}`}>{of.sentence}</p>
      {of.warnings.map((warning) => (
        <Notice tone="warn">{warning}</Notice>
      ))}
      <div class="figures">
        <Side name="A" side={a} line={lines.a} other={lines.b} />
        <Side name="B" side={b} line={lines.b} other={lines.a} />
        <Figure label="From A to B" value={`${points(of.difference)} points`}>
          <p>
            95% interval {of.interval.map(points).join(" to ")}
            {QUESTIONS[of.unit]}
          </p>
          <p>p {pValue < 0.001 ? "< 0.001" : `= ${pValue.toFixed(3)}`}</p>
          <p>
            Tasks: {better.length} better, {worse.length} worse,{" "}
            {of.tasks.length - better.length - worse.length} the same
          </p>
        </Figure>
        {fresh && (
          <Figure label="New variants" value={`${points(fresh.difference)} points`}>
            <p>
              95% interval {fresh.interval.map(points).join(" to ")}, on more of these same families
            </p>
          </Figure>
        )}
      </div>
      {of.families.length > 0 && (
        <p class="muted small">In these pass rates a family counts once, as a task does.</p>
      )}
      <Card title="Task by task" aside={<Search label="Search tasks" value={query.q} />}>
        {query.family && (
          <p class="toolbar">
            Only the variants of {query.family}{" "}
            <a href={here({ family: undefined, page: undefined })}>Show all</a>
          </p>
        )}
        <Table label="Tasks" kind="folds" columns={["Task", "A", "B", "Change in points"]}>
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
  const found = useResource<ComparisonView>(`compare/${a}/${b}`, () => 3000);
  return <Loaded from={found}>{(of) => <Compared of={of} query={query} />}</Loaded>;
}
