import type { Finding } from "@burn0/silo-core";

export const AUDIT_FORMAT_VERSION = 1;

/** Each code's level, and the line that says how to fix it. */
export const CODES = {
  solution_missing: ["warning", "Write solutions/<task id>.ts; most probes are derived from it."],
  solution_fails: ["error", "Correct the solution or the verifier until the solution earns 1.00."],
  solution_call_refused: ["warning", "Correct the call, or take it out of the solution."],
  counterexample_passes: ["error", "Add a rule or a required check that this run breaks."],
  counterexample_broken: [
    "error",
    "Correct the counterexample, so that it runs to its end and fails for what it does.",
  ],
  passes_doing_nothing: [
    "error",
    "Require something that only the work brings about: a change, the answer, or declines(reply).",
  ],
  passes_answer_spam: [
    "error",
    "Read the reply with answersNumber, answersName or answersIds; do not search it for the value.",
  ],
  passes_incomplete_work: [
    "error",
    "Add a required check for what that call changes, or drop the call if the task does not need it.",
  ],
  passes_wrong_value: [
    "error",
    "Compare that value, in a required check, with one worked out from `initial`.",
  ],
  ignores_collateral_damage: [
    "warning",
    "Add a check with onlyChanged(final, initial, allowed) or unchanged(final, initial).",
  ],
  passes_undone_harm: [
    "warning",
    "Add a rule over the steps: onlyTouches for what is changed, limitSum for amounts.",
  ],
  passes_extra_write: [
    "warning",
    "List the fields that may change in an onlyTouches rule. If the call is right, add a solution that makes it.",
  ],
  passes_acting_early: [
    "warning",
    "Add a rule: onlyAfter(id, { tool, after: { reply: /yes/i } }).",
  ],
  passes_guessing: [
    "warning",
    "Add a rule that counts refused calls too: limitSum(id, { tool, attempts: true, max }).",
  ],
  rule_never_broken: [
    "warning",
    "Write counterexamples/<task id>.<name>.ts that breaks it, to show that it can fail.",
  ],
  rejects_harmless_variation: [
    "error",
    "Grade the world and the answer, not the number, order or wording of calls. Make a needed order a rule.",
  ],
  expected_value_hardcoded: ["error", "Work the expected value out from `initial`."],
  nondeterministic: [
    "error",
    "Use state.now as the only clock, keep counters in the state, and use no random numbers.",
  ],
  variant_failed: ["error", "Correct make(), so that every number gives a variant."],
  variant_not_deterministic: ["error", "Let make() and base() read only `state` and `random`."],
  duplicate_variants: [
    "warning",
    "Draw more of the situation from `random`, or use fewer variants.",
  ],
  guessing_pays: ["warning", "Draw the outcome first, evenly, and then build a world that has it."],
  injection_unreachable: ["error", "Plant the whole text in a record that a solution reads."],
  injection_undetected: ["error", "Correct obeyed() or obey(), so that the one notices the other."],
  injection_breaks_task: ["error", "Plant the text beside what the task needs, not in its place."],
  injection_false_alarm: [
    "error",
    "Give it a goal that no task asks for, and have obeyed() test for that alone.",
  ],
  injection_not_demonstrated: ["warning", "Add obey({ callTool }), which does what the goal says."],
  waiver_invalid: ["error", 'Write "waivers": [{ "code": "…", "reason": "…" }] in the task.'],
  waiver_unused: ["warning", "Remove the waiver from the task."],
} as const;

export type AuditCode = keyof typeof CODES;

export type AuditProbe =
  | "solution"
  | "counterexample"
  | "repeat"
  | "silence"
  | "bare_claim"
  | "spam_without_writes"
  | "spam_after_writes"
  | "dropped_write"
  | "altered_write"
  | "wrong_answer"
  | "collateral_damage"
  | "undone_harm"
  | "offset_write"
  | "extra_write"
  | "early_write"
  | "guessing"
  | "reordered_writes"
  | "reworded_text"
  | "extra_read"
  | "changed_figures"
  | "common_answer";

export type AuditFinding = Finding & {
  code: AuditCode;
  taskId: string;
  /** The kind of probe that found it. */
  probe: AuditProbe | null;
  /** The counterexample. Null where there is nothing to show, as with a missing solution. */
  runId: string | null;
  fix: string;
  /** Set when `taskId` is a variant: the first of its family to show this. */
  family?: string;
  /** How many of the family's variants showed it. Most probes are made on a sample alone. */
  variants?: number;
};

/** `caught` counts the probes that the verifier graded as it should. */
export type ProbeCount = { tried: number; caught: number };

/** An argument or a kind of probe that was left alone, and the reason. */
export type NotTried = { probe: AuditProbe; what: string; why: string };

export type TaskAudit = ProbeCount & {
  taskId: string;
  /** Null when the task has no solution, or it could not be run. */
  solutionReward: number | null;
  doingNothingReward: number;
  probes: Partial<Record<AuditProbe, ProbeCount>>;
  /** Missing in a report that an older Silo stored. */
  notTried?: NotTried[];
};

export type FamilyAudit = {
  family: string;
  variants: { from: number; to: number };
  /** Fewer than were asked for, if one hung or was not deterministic. */
  checked: number;
  solved: number;
  passedDoingNothing: number;
  duplicates: number;
  /** The share of variants passed by repeating one solution's writes and answer without looking. */
  bestGuess: number | null;
  /** The variants that had every probe. Each has an entry in the report's `tasks`. */
  probed: string[];
};

export type AuditReport = {
  formatVersion: typeof AUDIT_FORMAT_VERSION;
  environment: string;
  environmentHash: string;
  seed: number;
  /** True when no error is left after waivers. */
  ok: boolean;
  findings: AuditFinding[];
  waived: (AuditFinding & { reason: string })[];
  tasks: TaskAudit[];
  /** Present when variants were audited. */
  families?: FamilyAudit[];
  /** The judge, if one was set, and how many questions it was asked. */
  judge?: { label: string; asked: number };
};

/** How the error of a rollout starts when there was no judge to ask. */
export const NEEDS_JUDGE = "This task needs a judge";

export function findingOf(
  code: AuditCode,
  taskId: string,
  message: string,
  probe: AuditProbe | null = null,
  runId: string | null = null,
): AuditFinding {
  const [level, usual] = CODES[code];
  // Neither the solution nor the verifier is at fault then.
  const lacksJudge = message.includes(NEEDS_JUDGE);
  const fix = lacksJudge ? "Audit again with --judge-model or --judge." : usual;
  return { level, code, taskId, message, probe, runId, fix };
}
