import { quote } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import type { Answer } from "../study/answer.js";
import { type Fact, figuresIn, restate, speechOf } from "../study/facts.js";

const MOST_SINGLED_OUT = 8;
const COUNT_IN_WORDS = /\b(?:no|none|zero|one|two|three|four|five|six|seven|eight|nine|ten)\b/i;

/** Whether the question asks for a thing of this kind, and the reply holds just this one. */
function isAskedFor({ task }: Prober, { facts, isQuestion, solved }: Answer, fact: Fact): boolean {
  const { instruction } = task;
  if (!isQuestion || facts.some((other) => other !== fact && other.kind === fact.kind))
    return false;
  if (fact.kind === "term") return /(?:^|[.!?] )(?:who|which)\b/i.test(instruction);
  const [figure = NaN] = figuresIn(fact.text);
  if (figuresIn(instruction).includes(figure)) return false;
  if (/\bhow much\b/i.test(instruction)) return true;
  const isCount =
    /^\d+$/.test(fact.text) && !COUNT_IN_WORDS.test(speechOf(solved.script).join(" "));
  return isCount && /\bhow many\b/i.test(instruction);
}

/** A reply may say more than was asked, so a fact is made wrong only where it is known to count. */
export async function probeWrongAnswers(prober: Prober, answer: Answer): Promise<void> {
  const { facts, isQuestion, isGraded, factsAreGraded } = answer;
  const { vocabulary } = prober.study;
  const { script } = answer.solved;
  const misstate = async (wrong: Fact[]): Promise<void> => {
    const swaps = wrong.slice(0, 3).map((fact) => `${quote(fact.wrong)} for ${quote(fact.text)}`);
    await prober.mustFail("wrong_answer", {
      code: "passes_wrong_value",
      message: `A wrong answer passes: it has ${swaps.join(" and ")}.`,
      script: restate(script, vocabulary, wrong, (fact) => fact.wrong),
      subject: "the answer",
    });
  };

  const allCount = factsAreGraded || (isQuestion && !isGraded);
  if (allCount) await misstate(facts);
  if (!factsAreGraded || facts.length === 1) return;
  for (const fact of sample(facts, MOST_SINGLED_OUT, prober.random)) {
    const struck = restate(script, vocabulary, [fact], () => "");
    const counts =
      isAskedFor(prober, answer, fact) ||
      !(await prober.play("grading the solution with another reply", struck)).result.passed;
    if (counts) await misstate([fact]);
  }
}
