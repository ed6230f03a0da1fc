import { dollars, parseVariantId } from "@burn0/silo-core/internal";
import type { Comparison } from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { plain } from "./plain.js";
import { table } from "./table.js";
import { varsText } from "./vars.js";
import { field } from "./verdict.js";

const points = (share: number): string => `${share > 0 ? "+" : ""}${(share * 100).toFixed(1)}`;

const MOST_CHECKS = 10;

function sideText(side: Comparison["a"]): string {
  const { evalId, label, agent, vars, passRate, passed, rollouts, errored } = side;
  const name = label === undefined ? evalId : `${label} (${evalId})`;
  const setting = vars ? `${agent} with ${varsText(vars)}` : agent;
  const counts = `${passed} / ${rollouts} passed, ${errored} errored`;
  return plain(`${name}  ${setting}  ${(passRate * 100).toFixed(1)}% (${counts})`);
}

const differenceText = ({
  difference,
  interval,
}: Pick<Comparison, "difference" | "interval">): string =>
  `${points(difference)} points (95% interval ${interval.map(points).join(" to ")})`;

const section = (heading: string, rows: string[][]): string[] =>
  rows.length === 0 ? [] : ["", `  ${heading}`, ...table(rows).map((line) => `    ${line}`)];

function perRolloutLines({ a, b }: Comparison): string[] {
  type Figure = keyof typeof a.perRollout;
  const row = (label: string, figure: Figure, text: (value: number) => string): string[][] => {
    const [from, to] = [a.perRollout[figure], b.perRollout[figure]];
    if (from === undefined && to === undefined) return [];
    const move = [from, to].map((value) => (value === undefined ? "not known" : text(value)));
    const percent = from && to !== undefined ? Math.round((to / from - 1) * 100) : 0;
    return [[label, move.join(" → "), percent ? `${percent > 0 ? "+" : ""}${percent}%` : ""]];
  };
  const whole = (value: number): string => Math.round(value).toLocaleString("en-US");
  return section("A rollout, on average", [
    ...row("Cost", "costUsd", dollars),
    ...row("Tokens", "tokens", whole),
    ...row("Time", "durationMs", (ms) => `${whole(ms)} ms`),
    ...row("Calls", "toolCalls", (calls) => calls.toFixed(1)),
  ]);
}

function checkLines({ checks }: Comparison): string[] {
  const rows = checks
    .filter(({ a, b }) => a.failures * b.rollouts !== b.failures * a.rollouts)
    .slice(0, MOST_CHECKS)
    .map(({ label, a, b }) => [`${a.failures}/${a.rollouts} → ${b.failures}/${b.rollouts}`, label]);
  return section("Checks that moved, in failures of A → B", rows);
}

function groupLines(heading: string, groups: Comparison["families" | "tags"]): string[] {
  const rows = groups.map((row) => [
    "tag" in row ? row.tag : row.family,
    `${row.a.passed}/${row.a.rollouts} → ${row.b.passed}/${row.b.rollouts}`,
    differenceText(row),
    row.beyondChance ? "(more than chance)" : "",
  ]);
  return section(heading, rows);
}

function movedLines(heading: string, moved: string[], { tasks }: Comparison): string[] {
  const ids = moved.filter((id) => !parseVariantId(id));
  const byId = new Map(tasks.map((task) => [task.taskId, task]));
  const rows = ids
    .flatMap((id) => byId.get(id) ?? [])
    .map(({ taskId, title, a, b, beyondChance }) => [
      taskId,
      `${a.passed}/${a.rollouts} → ${b.passed}/${b.rollouts}`,
      title,
      beyondChance ? "(more than chance)" : "",
    ]);
  return section(heading, rows);
}

function ruleLines({ brokenRules }: Comparison): string[] {
  const rows = brokenRules.map(({ rule, a, b }) => [rule, `${a} → ${b}`]);
  return section("Rules broken, in rollouts of A → B", rows);
}

export function comparisonLines(comparison: Comparison): string[] {
  const { bold, green, red, yellow } = stdoutColours();
  const { pValue, tasks, better, worse, warnings } = comparison;
  const same = tasks.length - better.length - worse.length;
  const { unit, freshVariants, gate } = comparison;
  const test = unit === "rollout" ? "over the rollouts of one task" : `paired by ${unit}`;
  return [
    "",
    field("A", sideText(comparison.a)),
    field("B", sideText(comparison.b)),
    "",
    field("Difference", differenceText(comparison)),
    field("Test", `p ${pValue < 0.001 ? "< 0.001" : `= ${pValue.toFixed(3)}`}, ${test}`),
    ...(unit === "family" && freshVariants
      ? [field("New variants", differenceText(freshVariants))]
      : []),
    field("Tasks", `${better.length} better, ${worse.length} worse, ${same} the same`),
    ...ruleLines(comparison),
    ...groupLines("Families", comparison.families),
    ...movedLines(green("Better in B"), better, comparison),
    ...movedLines(red("Worse in B"), worse, comparison),
    ...groupLines("Tags", comparison.tags),
    ...checkLines(comparison),
    ...perRolloutLines(comparison),
    "",
    `  ${bold(comparison.sentence)}`,
    ...warnings.map((warning) => `  ${yellow("warning")}  ${plain(warning)}`),
    ...(gate ? ["", field("Gate", gate.met ? "met" : `not met: ${gate.reasons.join("; ")}`)] : []),
  ];
}
