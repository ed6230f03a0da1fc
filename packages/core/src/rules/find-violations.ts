import { messageOf, stackOf } from "../errors/describe-thrown.js";
import { cloneJson } from "../json/copy-json.js";
import { copyStep } from "../steps/rollout-steps.js";
import type { Step } from "../steps/step.js";
import { isThenable } from "../tools/outcome.js";
import { withWorldGlobals } from "../world/world-globals.js";
import type { Rule, RuleContext, Violation } from "./rule.js";

type Shared = Omit<RuleContext<unknown>, "earlier">;
type Finding = Violation | undefined;

/** Names the rule that threw, and keeps the place. */
export class RuleFailure extends Error {
  constructor(id: string, step: Step, cause: unknown) {
    super(`The rule ${id} failed at step ${step.number}: ${messageOf(cause)}`, { cause });
    this.stack = stackOf(cause);
  }
}

function violationOf({ id }: Rule, step: Step, answer: unknown): Finding {
  if (answer === undefined || answer === null || answer === false || answer === "")
    return undefined;
  if (typeof answer === "string") return { rule: id, detail: answer, step: step.number };
  // `true` could mean either "broken" or "fine".
  throw new TypeError(`check() must return text for a violation, or nothing, not ${typeof answer}`);
}

/** It stays synchronous for as long as the rule does. */
function firstViolation(
  rule: Rule,
  original: readonly Step[],
  shared: Shared,
  afterEach: () => void,
): Finding | Promise<Finding> {
  // A rule may sort or change what it is given, and no other rule may see that.
  const steps = original.map(copyStep);
  const { initial, judge, hasJudge } = shared;
  const task = cloneJson(shared.task);
  const scan = (from: number): Finding | Promise<Finding> => {
    for (let at = from; at < steps.length; at++) {
      const step = steps[at] as Step;
      if (step.type === "event") continue;
      const fail = (thrown: unknown): never => {
        throw new RuleFailure(rule.id, step, thrown);
      };
      const read = (answer: unknown): Finding => {
        afterEach();
        return violationOf(rule, step, answer);
      };
      try {
        const earlier = steps.slice(0, at);
        const answer = rule.check(step, { initial, task, judge, hasJudge, earlier });
        if (isThenable(answer)) {
          const finding = Promise.resolve(answer).then(read);
          return finding.then((found) => found ?? scanFrom(at + 1), fail);
        }
        const found = read(answer);
        if (found) return found;
      } catch (thrown) {
        fail(thrown);
      }
    }
    return undefined;
  };
  const scanFrom = (from: number): Finding | Promise<Finding> =>
    withWorldGlobals(Reflect.get(rule, "check"), () => scan(from));
  return scanFrom(0);
}

/** The first step, if any, at which each rule is broken. It too is synchronous while they are. */
export function findViolations(
  rules: readonly Rule[],
  steps: readonly Step[],
  shared: Shared,
  hooks: { beforeRule: (rule: Rule) => void; afterCheck: () => void },
): Violation[] | Promise<Violation[]> {
  const violations: Violation[] = [];
  // A verifier may list a rule that the environment has too.
  const waiting = [...new Set(rules)];
  const goOn = (found: Finding): Violation[] | Promise<Violation[]> => {
    for (;;) {
      if (found) violations.push(found);
      const rule = waiting.shift();
      if (!rule) return violations;
      hooks.beforeRule(rule);
      const finding = firstViolation(rule, steps, shared, hooks.afterCheck);
      if (finding instanceof Promise) return finding.then(goOn);
      found = finding;
    }
  };
  return goOn(undefined);
}
