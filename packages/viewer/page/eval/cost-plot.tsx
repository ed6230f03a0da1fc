import type { VNode } from "preact";
import type { EvalLine } from "../../src/views/shapes.js";
import { dollars, percent, when } from "../format.js";
import { Card } from "../parts/controls.js";
import { href } from "../route.js";
import { isAvailable } from "../source.js";
import { costEach, nameOf } from "./eval-table.js";

const BOX = { left: 44, right: 372, top: 10, bottom: 190 };
const NAMED = 8;

/** The next 1, 2 or 5 of its decade. */
function roundUp(value: number): number {
  const decade = 10 ** Math.floor(Math.log10(value));
  return decade * ([1, 2, 5].find((step) => step * decade >= value) ?? 10);
}

/** Pass rate against cost, for the evals whose cost is known. Others are set against `own`. */
export function CostPlot({ lines, own }: { lines: EvalLine[]; own?: EvalLine }): VNode | null {
  const priced = lines.filter((line) => costEach(line) !== undefined);
  const main = own ?? priced[0];
  if (!main || priced.length === 0) return null;
  const most = roundUp(Math.max(...priced.map((line) => costEach(line) ?? 0)) || 0.01);
  const x = (each = 0): number => BOX.left + (each / most) * (BOX.right - BOX.left);
  const y = (share: number): number => BOX.bottom - share * (BOX.bottom - BOX.top);
  const isAlike = (line: EvalLine): boolean =>
    line.tasksKey === main.tasksKey &&
    line.faults === main.faults &&
    line.isInjected === main.isInjected &&
    line.status === "finished";

  // A name is left out where it would cover another. Each dot still has its own on hover.
  const taken: [number, number][] = [];
  const hasRoom = (left: number, top: number): boolean =>
    taken.length < NAMED &&
    taken.every(([p, q]) => Math.abs(p - left) > 110 || Math.abs(q - top) > 12) &&
    taken.push([left, top]) > 0;

  function dot(line: EvalLine): VNode {
    const { evalId, passRate, interval, startedAt } = line;
    const [left, top, name] = [x(costEach(line)), y(passRate), nameOf(line)];
    const words = `${name}: ${percent(passRate)} at ${dollars(costEach(line) ?? 0)} a rollout, ${when(startedAt)}`;
    const side = left > BOX.right - 110 ? -1 : 1;
    const path = `evals/${evalId}`;
    const circle = <circle cx={left} cy={top} r={4.5} />;
    return (
      <g class={`dot ${isAlike(line) ? "" : "unlike"} ${evalId === own?.evalId ? "own" : ""}`}>
        <title>{words}</title>
        <line x1={left} x2={left} y1={y(interval[0])} y2={y(interval[1])} />
        {isAvailable(path) ? (
          <a href={href(path)} aria-label={words}>
            {circle}
          </a>
        ) : (
          circle
        )}
        {hasRoom(left + side * 55, top) && (
          <text x={left + side * 8} y={top + 4} text-anchor={side > 0 ? "start" : "end"}>
            {name.length > 18 ? `${name.slice(0, 17)}…` : name}
          </text>
        )}
      </g>
    );
  }

  return (
    <Card title="Pass rate against cost">
      <svg class="plot" viewBox="0 0 400 226" role="group" aria-label="Pass rate against cost">
        {[0, 0.5, 1].map((level) => (
          <g class="axis">
            <line x1={BOX.left} x2={BOX.right} y1={y(level)} y2={y(level)} />
            <text x={BOX.left - 8} y={y(level) + 4} text-anchor="end">
              {percent(level)}
            </text>
            <text x={x(level * most)} y={BOX.bottom + 17} text-anchor="middle">
              ${Number((level * most).toPrecision(2))}
            </text>
          </g>
        ))}
        <text class="axis" x={x(most / 2)} y={222} text-anchor="middle">
          The agent’s cost for a rollout
        </text>
        {priced
          .toSorted((a, b) => Number(b.evalId === main.evalId) - Number(a.evalId === main.evalId))
          .map(dot)}
      </svg>
      <p class="foot muted small">
        A line is a 95% interval.{" "}
        {!priced.every(isAlike) &&
          `A hollow dot is unfinished, or had other tasks, faults or injections than ${own ? "this eval" : "the newest"}.`}
      </p>
    </Card>
  );
}
