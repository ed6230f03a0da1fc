import { isPlainObject, isRule, rulesOf } from "@burn0/silo-core/internal";
import type { Authored } from "./authored.js";
import { quote } from "./leaves.js";
import { type AuditFinding, findingOf } from "./report.js";
import { playScript, type Stage } from "./script.js";

/** The ids and labels of the rules in a task's own verifier, as it lists them for its solution. */
export async function ownRulesOf(stage: Stage, { solution }: Authored): Promise<string[]> {
  const isSolved = typeof solution === "object" && solution.played.result.passed;
  const script = isSolved ? solution.played.script : { steps: [] };
  const { verifier } = stage.setup;
  let listed: readonly object[] = [];
  const check: typeof verifier.check = async (...args) => {
    const items = await verifier.check(...args);
    listed = Array.isArray(items) ? items.filter(isPlainObject) : [];
    return items;
  };
  await playScript(
    { ...stage, setup: { ...stage.setup, verifier: { ...verifier, check } } },
    script,
  );
  return listed.flatMap((item) =>
    isRule(item) ? item.id : "kept" in item && "rule" in item ? String(item.rule) : [],
  );
}

/** The id of the rule that `replyIsTrue` makes, which nothing can break without a judge. */
export const JUDGED_RULE = "reply-is-true";

/** The ids of the rules that hold for every task. */
export const standingRules = (environment: Parameters<typeof rulesOf>[0]): string[] =>
  rulesOf(environment).map(({ id }) => id);

export type RulesOfTask = { taskId: string; selected: boolean; rules: string[] };

/**
 * A warning for each rule that no probe and no counterexample broke, under the first task that has
 * it. A rule that also holds for a task which was not audited may be broken there.
 */
export function unbrokenRules(
  environment: Parameters<typeof rulesOf>[0],
  tasks: RulesOfTask[],
  broken: Set<string>,
): AuditFinding[] {
  const standing = standingRules(environment);
  const all = new Set([...standing, ...tasks.flatMap(({ rules }) => rules)]);
  return [...all].flatMap((id) => {
    const holders = tasks.filter(({ rules }) => standing.includes(id) || rules.includes(id));
    const [first] = holders;
    if (!first || broken.has(id) || holders.some(({ selected }) => !selected)) return [];
    const where = holders.length > 1 ? `, in any of ${holders.length} tasks` : "";
    const message = `No probe and no counterexample broke the rule ${quote(id)}${where}.`;
    return findingOf("rule_never_broken", first.taskId, message);
  });
}
