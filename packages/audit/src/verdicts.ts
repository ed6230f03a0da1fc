import type { Violation } from "@burn0/silo-core";
import { quote } from "./leaves.js";
import { NEEDS_JUDGE } from "./report.js";
import type { Played } from "./script.js";

export const violationsOf = ({ result }: Played): Violation[] => result.violations ?? [];

/** Whether a rollout has no grade because its verifier asked for a judge, and none is set. */
export const lacksJudge = ({ result }: Played): boolean =>
  result.terminationReason === "environment_error" && !!result.error?.includes(NEEDS_JUDGE);

/** Why a rollout falls short of 1.00, to follow its name. */
export function faultOf(played: Played): string | undefined {
  const { reward, checks, error, terminationReason } = played.result;
  if (terminationReason !== "completed") return `ends with ${terminationReason}: ${error}`;
  const broken = violationsOf(played).map(({ rule, detail, step }) => {
    const place = step === undefined ? "" : ` at step ${step}`;
    return `the rule ${quote(rule)}${place}${detail && ` (${detail})`}`;
  });
  if (broken.length > 0) return `breaks ${broken.join(" and ")}.`;
  const failed = checks.filter((check) => !check.passed).map(({ label }) => quote(label));
  if (failed.length === 0) return undefined;
  return `earns ${reward.toFixed(2)}. It fails ${failed.join(", ")}.`;
}
