import type { GradingContext, SiloVerifier, VerifierCheck } from "./verifier.js";

/** What the answer and change helpers return. It can stand for a check's last two arguments. */
export type Judgement = { passed: boolean; detail: string };

function makeCheck(
  required: boolean,
  label: string,
  verdict: boolean | Judgement,
  detail?: string,
): VerifierCheck {
  // Anything else, such as a promise, is left as it is for the grader to refuse.
  if (typeof verdict === "object" && typeof verdict?.passed === "boolean") {
    return { label, passed: verdict.passed, detail: detail ?? verdict.detail, required };
  }
  return { label, passed: verdict as boolean, detail: detail ?? "", required };
}

/** A check that the run must pass. */
export function check(label: string, passed: boolean | Judgement, detail?: string): VerifierCheck {
  return makeCheck(true, label, passed, detail);
}

/** A check that counts towards the reward but cannot fail the run. */
export function optional(
  label: string,
  passed: boolean | Judgement,
  detail?: string,
): VerifierCheck {
  return makeCheck(false, label, passed, detail);
}

export function defineVerifier<State>(
  verifier: SiloVerifier<State, GradingContext<State>>,
): SiloVerifier<State> {
  return verifier;
}
