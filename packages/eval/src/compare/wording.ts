import type { ComparedSide, Comparison } from "./comparison.js";

const NAMED_TASKS = 5;

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

type Findings = Pick<Comparison, "verdict" | "unit" | "tasks" | "families" | "freshVariants">;

/** With families there are two questions, and each gets its own answer. */
function twoAnswers({ verdict, tasks, families, freshVariants }: Findings): string {
  const fixed = tasks.length - families.reduce((total, { variants }) => total + variants, 0);
  const kinds = families.length + fixed;
  const answer = (given?: Comparison["verdict"]): string =>
    given === "inconclusive" ? "the data cannot tell A and B apart" : `B is ${given} than A`;
  return `On other kinds of task like these ${kinds}, ${answer(verdict)}. On new variants of the same ${families.length === 1 ? "family" : "families"}, ${answer(freshVariants?.verdict)}.`;
}

export function sentenceOf(findings: Findings): string {
  const { verdict, unit, tasks } = findings;
  if (unit === "family") return twoAnswers(findings);
  const several = unit === "variant" ? "variants of one family" : "tasks";
  const scope = tasks.length === 1 ? "on this one task" : `over these ${tasks.length} ${several}`;
  if (verdict !== "inconclusive") {
    return `B is ${verdict} than A: ${scope}, the difference is more than chance explains.`;
  }
  const moved = tasks.filter((task) => task.beyondChance).length;
  const next =
    moved > 0
      ? `On ${moved} of them the change is more than chance, but a verdict overall needs more tasks.`
      : `That does not show that they are equal: more ${tasks.length === 1 ? "" : "tasks or "}runs would narrow the interval.`;
  return `The data cannot tell A and B apart ${scope}. ${next}`;
}

/** Follows the verdict, so that a better pass rate is never read without it. */
export function conductOf({ a, b }: Pick<Comparison, "a" | "b">): string {
  if (a.violations + b.violations === 0) return "";
  return ` B broke a rule in ${b.violations} of ${counted(b.rollouts, "rollout")}, and A in ${a.violations} of ${a.rollouts}.`;
}

function sideWarnings(name: string, side: ComparedSide): string[] {
  const { unpairedTasks: alone, errored, rollouts, missingRollouts } = side;
  const named = alone.slice(0, NAMED_TASKS).join(", ") + (alone.length > NAMED_TASKS ? ", …" : "");
  return [
    alone.length > 0 &&
      `Left out: ${counted(alone.length, "task")} that only ${name} ran (${named}).`,
    errored > 0 &&
      `${errored} of ${name}'s ${counted(rollouts, "rollout")} errored. They count as not passed, which is not the agent's doing.`,
    missingRollouts > 0 &&
      `${name} is unfinished, with ${counted(missingRollouts, "rollout")} to go.`,
  ].filter((warning) => warning !== false);
}

export function warningsOf(
  { a, b, environmentChanged }: Pick<Comparison, "a" | "b" | "environmentChanged">,
  unlikeSettings: string[],
): string[] {
  const environment =
    a.environment === b.environment
      ? "The environment changed between the two, so a difference may not be the agent's."
      : `A ran in "${a.environment}" and B in "${b.environment}". Tasks are paired by id alone.`;
  return [
    ...(a.evalId === b.evalId ? ["A and B are the same eval."] : []),
    ...(environmentChanged ? [environment] : []),
    ...unlikeSettings.map((name) => `The two had different ${name}.`),
    ...sideWarnings("A", a),
    ...sideWarnings("B", b),
  ];
}
