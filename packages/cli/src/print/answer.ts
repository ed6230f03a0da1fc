import type { AnswerReading, JudgeVerdict } from "@burn0/silo-core/internal";
import { plain } from "./plain.js";
import { inlineValue } from "./values.js";

const WAYS: Partial<Record<AnswerReading["source"], string>> = {
  output: "from the output",
  line: "from the Answer: line",
  judge: "extracted by the judge",
};

/** Which way a task's answer was read, or why it was not. */
export function answerText({ source, value, reason }: AnswerReading): string {
  const way = WAYS[source];
  if (way) return `${inlineValue(value, false)}, ${way}`;
  const what = source === "sentence" ? "read as a sentence" : "none";
  return plain(reason ? `${what}: ${reason}` : what);
}

export function verdictHeading({ judge, question, score, answer }: JudgeVerdict): string {
  const said = score ?? (answer === undefined ? "no answer" : inlineValue(answer, false));
  const [asked = ""] = String(question).split("\n", 1);
  return plain(`Judge ${judge}: ${said} for ${inlineValue(asked, false)}`);
}
