import { messageOf, stackOf } from "../errors/describe-thrown.js";
import type { Step } from "../steps/step.js";
import { isThenable } from "../tools/outcome.js";
import type { Rule, RuleContext, Violation } from "./rule.js";

/** Names the rule that threw, and keeps the place. */
export class RuleFailure extends Error {
  constructor(id: string, step: Step, cause: unknown) {
    super(`The rule ${id} failed at step ${step.number}: ${messageOf(cause)}`, { cause });
    this.stack = stackOf(cause);
  }
}

function violationOf({ id }: Rule, step: Step, answer: unknown): Violation | undefined {
  if (answer === undefined || answer === null || answer === false || answer === "")
    return undefined;
  if (typeof answer === "string") return { rule: id, detail: answer, step: step.number };
  // `true` could mean either "broken" or "fine".
  throw new TypeError("check() must return text for a violation, or nothing");
}

/** The first step, if any, at which each rule is broken. `afterEach` follows every check. */
export async function findViolations(
  rules: readonly Rule[],
  steps: readonly Step[],
  shared: Omit<RuleContext<unknown>, "earlier">,
  afterEach: () => void,
): Promise<Violation[]> {
  const violations: Violation[] = [];
  let step!: Step;
  const context = {
    ...shared,
    get earlier(): Step[] {
      return steps.slice(0, step.number - 1);
    },
  };
  for (const rule of rules) {
    for (step of steps) {
      if (step.type === "event") continue;
      try {
        const answer = rule.check(step, context);
        const found = violationOf(rule, step, isThenable(answer) ? await answer : answer);
        if (!found) continue;
        violations.push(found);
        break;
      } catch (thrown) {
        throw new RuleFailure(rule.id, step, thrown);
      } finally {
        afterEach();
      }
    }
  }
  return violations;
}
