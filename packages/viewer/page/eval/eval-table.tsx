import type { VNode } from "preact";
import type { DamagedEval, EvalLine } from "../../src/views/shapes.js";
import { cost, count, dollars, percent, when } from "../format.js";
import { Table } from "../parts/controls.js";
import { Link } from "../parts/heading.js";
import { Meter, Verdict } from "../parts/verdict.js";

export const nameOf = ({ label, agent }: EvalLine): string => label ?? agent;

export const costEach = ({ usage, rollouts }: EvalLine): number | undefined =>
  usage?.costUsd === undefined || rollouts === 0 ? undefined : usage.costUsd / rollouts;

/** What sets an eval apart from a plain, finished one. */
export const EvalTags = ({ line }: { line: EvalLine }): VNode => (
  <>
    {line.status !== "finished" && <Verdict outcome={line.status} />}{" "}
    {line.faults && (
      <span class="tag fault" title={line.faults}>
        ↯ faults
      </span>
    )}{" "}
    {line.isInjected && <span class="tag fault">⚑ planted text</span>}
  </>
);

function EvalRow({ line }: { line: EvalLine }): VNode {
  const each = costEach(line);
  return (
    <tr>
      <td class="wide name">
        <Link to={`evals/${line.evalId}`}>
          {line.label && <b>{line.label}: </b>}
          {line.agent} on {line.environment}
        </Link>{" "}
        <EvalTags line={line} />
      </td>
      <td class="tight">
        <Meter share={line.passRate} interval={line.interval} />{" "}
        <b>{line.rollouts > 0 ? percent(line.passRate) : "–"}</b>
      </td>
      <td class="tight" data-label="Cost">
        {cost(line.usage) ?? "–"}{" "}
        {each !== undefined && <span class="muted small">{dollars(each)} each</span>}
      </td>
      <td data-label="Passed">
        <span class="tight">
          {count(line.passed)} / {count(line.rollouts)}
        </span>{" "}
        {line.violations > 0 && (
          <span class="tag bad">⊘ {count(line.violations)} broke a rule</span>
        )}{" "}
        {line.errored > 0 && <span class="tag warn">{count(line.errored)} errored</span>}
      </td>
      <td class="tight muted">{when(line.startedAt)}</td>
    </tr>
  );
}

const DamagedRow = ({ evalId, problem }: DamagedEval): VNode => (
  <tr>
    <td>
      <Link to={`evals/${evalId}`}>{evalId}</Link> <Verdict outcome="damaged" />
    </td>
    <td colSpan={4}>{problem}</td>
  </tr>
);

export const EvalTable = ({ lines }: { lines: (EvalLine | DamagedEval)[] }): VNode => (
  <Table label="Evals" kind="folds" columns={["Eval", "Pass rate", "Cost", "Passed", "Started"]}>
    {lines.map((line) =>
      line.status === "damaged" ? (
        <DamagedRow key={line.evalId} {...line} />
      ) : (
        <EvalRow key={line.evalId} line={line} />
      ),
    )}
  </Table>
);
