import { quote } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import type { Answer } from "../study/answer.js";
import { type Fact, restate } from "../study/facts.js";

const MOST_SINGLED_OUT = 8;
const ASKS_FOR: Partial<Record<Fact["kind"], RegExp>> = {
  number: /\bhow m(?:any|uch)\b/i,
  term: /(?:^|[.!?] )(?:who|which)\b/i,
};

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
  const isAskedFor = ({ kind }: Fact): boolean =>
    isQuestion &&
    ASKS_FOR[kind]?.test(prober.task.instruction) === true &&
    facts.filter((fact) => fact.kind === kind).length === 1;

  const allCount = factsAreGraded || (isQuestion && !isGraded);
  if (allCount) await misstate(facts);
  if (allCount && facts.length === 1) return;
  for (const fact of sample(facts, MOST_SINGLED_OUT, prober.random)) {
    if (isAskedFor(fact)) await misstate([fact]);
    else if (factsAreGraded) {
      const struck = restate(script, vocabulary, [fact], () => "");
      const { result } = await prober.play("grading the solution with another reply", struck);
      if (!result.passed) await misstate([fact]);
    }
  }
}
