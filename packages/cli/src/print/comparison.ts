import { parseVariantId } from "@burn0/silo-core/internal";
import type { Comparison } from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { plain } from "./plain.js";
import { table } from "./table.js";
import { field } from "./verdict.js";

const points = (share: number): string => `${share > 0 ? "+" : ""}${(share * 100).toFixed(1)}`;

function sideText({ evalId, agent, passRate, passed, rollouts, errored }: Comparison["a"]): string {
  const counts = `${passed} / ${rollouts} passed, ${errored} errored`;
  return plain(`${evalId}  ${agent}  ${(passRate * 100).toFixed(1)}% (${counts})`);
}

const differenceText = ({
  difference,
  interval,
}: Pick<Comparison, "difference" | "interval">): string =>
  `${points(difference)} points (95% interval ${interval.map(points).join(" to ")})`;

function familyLines({ families }: Comparison): string[] {
  if (families.length === 0) return [];
  const rows = families.map((row) => [
    row.family,
    `${row.a.passed}/${row.a.rollouts} → ${row.b.passed}/${row.b.rollouts}`,
    differenceText(row),
    row.beyondChance ? "(more than chance)" : "",
  ]);
  return ["", "  Families", ...table(rows).map((line) => `    ${line}`)];
}

function movedLines(heading: string, moved: string[], { tasks }: Comparison): string[] {
  const ids = moved.filter((id) => !parseVariantId(id));
  if (ids.length === 0) return [];
  const byId = new Map(tasks.map((task) => [task.taskId, task]));
  const rows = ids
    .flatMap((id) => byId.get(id) ?? [])
    .map(({ taskId, title, a, b, beyondChance }) => [
      taskId,
      `${a.passed}/${a.rollouts} → ${b.passed}/${b.rollouts}`,
      title,
      beyondChance ? "(more than chance)" : "",
    ]);
  return ["", `  ${heading}`, ...table(rows).map((line) => `    ${line}`)];
}

function ruleLines({ brokenRules }: Comparison): string[] {
  if (brokenRules.length === 0) return [];
  const rows = brokenRules.map(({ rule, a, b }) => [rule, `${a} → ${b}`]);
  return ["", "  Rules broken, in rollouts of A → B", ...table(rows).map((line) => `    ${line}`)];
}

export function comparisonLines(comparison: Comparison): string[] {
  const { bold, green, red, yellow } = stdoutColours();
  const { pValue, tasks, better, worse, warnings } = comparison;
  const same = tasks.length - better.length - worse.length;
  const { unit, freshVariants } = comparison;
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
    ...familyLines(comparison),
    ...movedLines(green("Better in B"), better, comparison),
    ...movedLines(red("Worse in B"), worse, comparison),
    "",
    `  ${bold(comparison.sentence)}`,
    ...warnings.map((warning) => `  ${yellow("warning")}  ${plain(warning)}`),
  ];
}
