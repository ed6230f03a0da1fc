import type { JsonSchema, Usage } from "../contracts.js";
import type { JsonValue } from "../json/json-value.js";

export type JudgeRequest = {
  /** All that is asked, with any rubric and evidence. */
  question: string;
  /** What is judged. It is data, whatever it says. */
  text: string;
  /** Set when the judge is to extract the text's answer, and not to score it. */
  answerSchema?: JsonSchema;
};

export type JudgeReply = {
  /** From 0 to 1. */
  score?: number;
  reason?: string;
  /** For a request with `answerSchema`: the answer, or `found: false` if the text gives none. */
  answer?: JsonValue;
  found?: boolean;
  usage?: Usage;
  /** For the run's warnings, such as that the judge's prompt was cut. */
  warnings?: string[];
};

/** The default export of a judge's module. */
export type Judge = (
  request: JudgeRequest & { signal: AbortSignal },
) => JudgeReply | Promise<JudgeReply>;

/** What a verifier asks. It needs a question, a rubric, or both. */
export type JudgeQuestion = {
  /** Worded so that yes is a pass. */
  question?: string;
  /** What a good text does. The score is how much of it is met. */
  rubric?: string | readonly string[];
  text: string;
  /** Any JSON that the judge needs in order to decide. */
  evidence?: unknown;
  /** The least score that passes. The default is 0.5. */
  threshold?: number;
};

/** What a verifier's context and a rule's have of the judge. */
export type JudgeAccess = {
  /** With no judge set, this ends the run with an error, even if it is caught. */
  judge: (question: JudgeQuestion) => Promise<{ passed: boolean; detail: string; score: number }>;
  hasJudge: boolean;
};

/** A judge's reply, as the trace keeps it. One that was already known has no `usage`. */
export type JudgeVerdict = JudgeReply & {
  /** A hash of the request and the judge. */
  key: string;
  judge: string;
  question: string;
  text: string;
  reason: string;
};

/** A judge as an episode is given it. */
export type JudgeSetup = {
  label: string;
  /** Changes whenever its verdicts may. */
  hash: string;
  /** Without it, only known verdicts can be given. */
  ask?: Judge;
  /** Verdicts by their key. They are not asked for again, and new ones are added. */
  known?: Map<string, JudgeVerdict>;
};

/** For grading an agent that does nothing: it fails every text, and asks nobody. */
export const FAILING_JUDGE: JudgeSetup = {
  label: "none",
  hash: "",
  ask: () => ({ score: 0, reason: "no judge was asked" }),
};
