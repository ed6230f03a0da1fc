import type { JsonSchema } from "../contracts.js";
import type { Judging } from "../judges/judging.js";
import { misfitTest } from "./answer-schema.js";
import { type AnswerReading, readTypedAnswer } from "./typed-answer.js";
import { readingsOf } from "./written-value.js";

/** `isFinal` is set once a judge has read the reply, after which no rule may read it otherwise. */
export type FoundAnswer = { reading: AnswerReading; isFinal?: boolean };

/** Where a verifier's context keeps it, for `answerIs` of any copy of Silo. */
export const FOUND_ANSWER = Symbol.for("silo.answer");

/** Reads a task's typed answer. The judge is told the instruction and the shape, and no more. */
export async function findAnswer(
  reply: string,
  instruction: string,
  answerSchema: JsonSchema,
  judging: Judging,
): Promise<FoundAnswer> {
  const reading = readTypedAnswer(reply, answerSchema);
  if (reading.source !== "none" || !judging.isSet || !reply.trim()) return { reading };
  const { found, answer, reason } = await judging.ask({
    question: `Which final answer does the text give to this request?\n\n${instruction}`,
    text: reply,
    answerSchema,
  });
  const none = (why: string): AnswerReading => ({
    source: "none",
    reason: `${reading.reason}; ${why}`,
  });
  if (found === false) {
    return { reading: none(`the judge found none${reason && `: ${reason}`}`), isFinal: true };
  }
  if (answer === undefined) return { reading: none("the judge does not extract answers") };
  const misfit = misfitTest(answerSchema);
  const readings = typeof answer === "string" ? readingsOf(answer, answerSchema) : [];
  const value = [answer, ...readings].find((each) => misfit(each) === undefined);
  return value === undefined
    ? { reading: none(`what the judge read does not fit: ${misfit(answer)}`), isFinal: true }
    : { reading: { source: "judge", value } };
}
