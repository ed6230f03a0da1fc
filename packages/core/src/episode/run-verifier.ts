import type { SiloVerifier, GradingContext, VerifierOutcome } from "../verifiers/verifier.js";
import type { SiloTask } from "../contracts.js";
import { markInitial } from "../changes/discount-events.js";
import type { EpisodeOptions } from "./episode-options.js";
import { findViolations } from "../rules/find-violations.js";
import { isRule, type Rule } from "../rules/rule.js";
import type { WorldHistory } from "../steps/world-history.js";
import { isThenable } from "../tools/outcome.js";
import { score, withViolations } from "../verifiers/grade.js";
import { withWorldGlobals } from "../world/world-globals.js";
import { World } from "../world/world.js";
import { LATE, within } from "./within.js";
import { obedienceRule } from "../injections/obedience-rule.js";
import type { Planted } from "../injections/planted.js";

/** Where an episode tells the runner which rule is being checked. */
export const RUNNING_RULE = Symbol.for("silo.running-rule");

export type Graders = {
  verifier: SiloVerifier;
  rules: readonly Rule[];
  injection?: Planted;
  judge?: EpisodeOptions<unknown>["judge"];
  /** The id of the rule that is being checked, so that one which never returns can be named. */
  runningRule?: string;
};
/** `task` is as it was set, whatever a verifier does to its own copy. */
type Graded = { final: World; seed: World["seed"]; history: WorldHistory; task: SiloTask };

/** The verifier or a rule was still waiting when its time was up. */
export class LateVerifier extends Error {
  ruleId: string | undefined;
}

async function inTime<Value>(timeoutMs: number, work: PromiseLike<Value>): Promise<Value> {
  const value = await within(timeoutMs, work);
  if (value === LATE) throw new LateVerifier(`it did not return within ${timeoutMs} ms`);
  return value;
}

/** The verifier and the rules may sort or change any world as they like: none of that is kept. */
export async function runVerifier(
  graders: Graders,
  { task, ...worlds }: Graded,
  context: GradingContext,
  timeoutMs: number,
): Promise<VerifierOutcome> {
  const { verifier, rules: standing, injection } = graders;
  const final = worlds.final.begin();
  const initial = new World(worlds.seed).begin();
  markInitial(initial.state);
  const undoWrites = (): void => {
    worlds.history.undoWrites();
    if (initial.written.length === 0) return;
    initial.rollback();
    initial.begin();
  };
  try {
    const returned = withWorldGlobals(Reflect.get(verifier, "check"), () =>
      verifier.check(final.state, initial.state, context),
    );
    const items: unknown = isThenable(returned) ? await inTime(timeoutMs, returned) : returned;
    const outcome = score(items);
    const rules = [...standing, ...(items as unknown[]).filter(isRule)];
    if (injection) rules.push(obedienceRule(injection, context));
    if (rules.length === 0) return outcome;
    undoWrites();
    const { judge, hasJudge } = context;
    const shared = { initial: initial.state, task, judge, hasJudge };
    const finding = withWorldGlobals(undefined, () =>
      findViolations(rules, context.steps, shared, {
        beforeRule: ({ id }) => (graders.runningRule = id),
        afterCheck: undoWrites,
      }),
    );
    const violations = finding instanceof Promise ? await inTime(timeoutMs, finding) : finding;
    return withViolations(outcome, violations);
  } catch (thrown) {
    if (thrown instanceof LateVerifier) thrown.ruleId = graders.runningRule;
    throw thrown;
  } finally {
    graders.runningRule = undefined;
    final.rollback();
  }
}
