import type { SiloTask } from "../contracts.js";
import type { SiloVerifier, VerifierCheck, VerifierOutcome } from "./verifier.js";
import { didYouMean } from "../errors/nearest-names.js";
import { SiloError } from "../errors/silo-error.js";
import { withFields } from "../json/with-fields.js";
import { isRule, isRuleVerdict, type Violation } from "../rules/rule.js";
import { isThenable } from "../tools/outcome.js";

/** The outcome of a rollout that could not be graded. */
export const notGraded = (): VerifierOutcome => ({
  passed: false,
  reward: 0,
  requiredPassed: 0,
  requiredTotal: 0,
  failedRequired: [],
  checksPassed: 0,
  checksFailed: 0,
  checks: [],
});

export function findVerifier<Verifier extends Pick<SiloVerifier, "id">>(
  verifiers: readonly Verifier[],
  task: SiloTask,
): Verifier {
  const verifier = verifiers.find(({ id }) => id === task.verifierId);
  if (verifier) return verifier;
  const hint = didYouMean(
    task.verifierId,
    verifiers.map(({ id }) => id),
  );
  throw new SiloError(
    "task_verifier_missing",
    `Task "${task.id}" names the verifier "${task.verifierId}", which is not registered in verifiers/index.ts.${hint}`,
  );
}

function toCheck(value: unknown, position: number): VerifierCheck {
  const { label, passed, detail, required } = (value ?? {}) as Record<string, unknown>;
  if (typeof label !== "string" || typeof required !== "boolean") {
    const isRuleLike = typeof Reflect.get(Object(value) as object, "check") === "function";
    const advice = isRuleLike ? "a rule with defineRule()" : "it with check() or optional()";
    throw new TypeError(`item ${position + 1} is not a check; make ${advice}`);
  }
  if (typeof passed !== "boolean") {
    // Its rejection would otherwise be taken for a crash.
    if (isThenable(passed)) passed.then(undefined, () => {});
    const kind = isThenable(passed) ? "a promise" : passed === null ? "null" : typeof passed;
    throw new TypeError(`"${label}" must be given true or false, not ${kind}`);
  }
  const text = typeof detail === "string" ? detail : (JSON.stringify(detail) ?? "");
  return { label, passed, detail: text, required };
}

/** Scores what a verifier returned. Anything but a list with a required check throws. */
export function score(returned: unknown): VerifierOutcome {
  if (!Array.isArray(returned)) throw new TypeError("check() must return a list of checks");
  const isCheck = (item: unknown): boolean => !isRule(item) && !isRuleVerdict(item);
  const checks: VerifierCheck[] = [];
  for (let at = 0; at < returned.length; at++) {
    if (isCheck(returned[at])) checks.push(toCheck(returned[at], at));
  }
  const required = checks.filter((check) => check.required);
  if (required.length === 0) throw new TypeError("it returned no required check");
  const failedRequired = required.filter((check) => !check.passed).map((check) => check.label);
  const checksPassed = checks.filter((check) => check.passed).length;
  const outcome = {
    passed: failedRequired.length === 0,
    reward: Math.round((checksPassed * 100) / checks.length) / 100,
    requiredPassed: required.length - failedRequired.length,
    requiredTotal: required.length,
    failedRequired,
    checksPassed,
    checksFailed: checks.length - checksPassed,
    checks,
  };
  const verdicts = returned.filter(isRuleVerdict);
  if (verdicts.length === 0) return outcome;
  const broken = verdicts.flatMap(({ rule, kept, detail, step }, at): Violation[] => {
    const read = toCheck({ label: rule, passed: kept, detail, required: true }, at);
    return read.passed
      ? []
      : [{ rule, detail: read.detail, ...(Number.isInteger(step) && { step }) }];
  });
  return withViolations(outcome, broken);
}

/** A violation fails the run with reward 0, and leaves the counts of checks as they are. */
export function withViolations(outcome: VerifierOutcome, found: Violation[]): VerifierOutcome {
  const place = ({ step }: Violation): number => step ?? Number.MAX_SAFE_INTEGER;
  const violations = [...(outcome.violations ?? []), ...found].sort((a, b) => place(a) - place(b));
  const graded = violations.length > 0 ? { ...outcome, passed: false, reward: 0 } : outcome;
  return withFields(graded, { violations });
}
