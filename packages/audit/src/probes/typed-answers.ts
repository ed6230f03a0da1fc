import { valueAt } from "@burn0/silo-core/internal";
import { type Leaf, leavesOf, quote, withValue } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { type Played, replying, type Script } from "../script.js";
import { fieldOf, isProse } from "../study/names.js";
import { otherDays, scramble } from "../study/other-values.js";
import { isDate } from "../study/vocabulary.js";
import { choicesAt, otherIds } from "./wrong-arguments.js";

const MOST_FIELDS = 20;

/** The solution with another typed answer, after whatever prose it wrote. */
function answering({ task }: Prober, { script }: Played, answer: unknown): Script {
  const { steps, output } = script;
  const prose = typeof output === "string" ? /^([^]*\n).*answer\W*:/i.exec(output)?.[1] : "";
  const reply = `${prose ?? ""}Answer: ${JSON.stringify(answer)}`;
  return output === null || output === "" ? replying(task, steps, reply) : { steps, output: reply };
}

/** Values of which at least one must fail. A task may allow two of a schema's choices, but not all. */
function wrongValues(prober: Prober, { path, value }: Leaf): unknown[] {
  const choices = choicesAt(prober.task.answerSchema, path).filter((choice) => choice !== value);
  if (choices.length > 0) return choices;
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") {
    // Far enough off that no fair tolerance accepts it. A fraction stays one.
    return [
      value !== 0 && Math.abs(value) < 1 ? value / 2 : value < 0 ? value * 2 - 7 : value * 2 + 7,
    ];
  }
  if (isDate(value)) return otherDays(value);
  if (isProse(fieldOf(path))) return [];
  const others = otherIds(prober, value).slice(0, 2);
  return others.length > 0 || /\s/.test(value) ? others : [scramble(value)];
}

/** Alters each field of a typed answer in turn. Returns false if the solution gives none. */
export async function probeTypedAnswer(prober: Prober, solved: Played): Promise<boolean> {
  const right = solved.result.answer?.value;
  const grade = (answer: unknown): Promise<Played> =>
    prober.play("grading another typed answer", answering(prober, solved, answer));
  if (right === undefined || !(await grade(right)).result.passed) return false;

  const mustFail = async (subject: string, answers: unknown[]): Promise<void> => {
    let played = await grade(answers[0]);
    for (const answer of answers.slice(1)) if (played.result.passed) played = await grade(answer);
    await prober.countWrong("wrong_answer", played, {
      code: "passes_wrong_value",
      message: `A wrong answer passes: ${quote(answers[0])} in place of ${quote(right)}.`,
      script: answering(prober, solved, answers[0]),
      subject,
    });
  };
  for (const leaf of sample(leavesOf(right), MOST_FIELDS, prober.random)) {
    const field = fieldOf(leaf.path);
    const subject = field ? `the answer's ${field}` : "the answer";
    const answers = wrongValues(prober, leaf).map((value) => withValue(right, leaf.path, value));
    if (answers.length > 0) await mustFail(subject, answers);
    else prober.skip("wrong_answer", subject, "free text that the task does not state");
    const listPath = leaf.path.slice(0, -1);
    const list = leaf.path.length > 0 && valueAt(right, listPath);
    if (Array.isArray(list) && answers.length > 0) {
      await mustFail(subject, [
        withValue(right, listPath, list.toSpliced(Number(leaf.path.at(-1)), 1)),
      ]);
    }
  }
  return true;
}
