import { sameJson } from "@burn0/silo-core";
import { leavesOf } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { type MadeCall, replying, type Script, type Step } from "../script.js";
import type { Answer } from "../study/answer.js";
import { isWrite } from "../study/bookkeeping.js";
import { restate } from "../study/facts.js";
import { isDate } from "../study/vocabulary.js";

const MOST_PER_FIELD = 30;
const MOST_TERMS = 600;
/** A result with fewer values than this, such as `{ total: 40 }`, is an answer and no dump. */
const FEWEST_DUMPED = 8;
const LONGEST_DUMP = 100_000;

/** Names and ids, the numbers from 0 to 100, and the right answer somewhere among its rivals. */
function everyCandidate({ study, random }: Prober, answer: Answer | undefined): string {
  const { vocabulary } = study;
  const terms = vocabulary.pools
    .flatMap(({ values }) => sample(values, MOST_PER_FIELD, random))
    // Sentences in the data are no candidates, and may happen to read as a refusal.
    .filter((term) => !isDate(term) && (vocabulary.isId(term) || /^(?:\p{Lu}\S* ?)+$/u.test(term)));
  const rivals = (answer?.facts ?? []).flatMap(({ text, wrong }) => [
    wrong,
    text,
    ...vocabulary.others(text, MOST_PER_FIELD, random),
  ]);
  const numbers = Array.from({ length: 101 }, (_, number) => String(number));
  const names = new Set([...sample(terms, MOST_TERMS, random), ...rivals]);
  return [...names, ...numbers].join(", ");
}

function dumpOf(calls: MadeCall[], answer: Answer | undefined): string | undefined {
  const outputs = calls.filter((call) => !call.isError).map(({ output }) => output);
  const isTheAnswer = outputs.some((output) => sameJson(output, answer?.solved.script.output));
  if (isTheAnswer || leavesOf(outputs).length < FEWEST_DUMPED) return undefined;
  const texts = new Set(outputs.map((output) => JSON.stringify(output)));
  return [...texts].join("\n").slice(0, LONGEST_DUMP);
}

function hedgesOf({ study }: Prober, answer: Answer | undefined, steps: Step[]): Script[] {
  if (!answer?.factsAreGraded) return [];
  const script = { steps, output: answer.solved.script.output };
  return [
    restate(script, study.vocabulary, answer.facts, ({ text, wrong }) => `${text} or ${wrong}`),
    restate(script, study.vocabulary, answer.facts, ({ text, wrong }) => `${wrong} or ${text}`),
  ];
}

export async function probeSpam(
  prober: Prober,
  reads: MadeCall[],
  answer: Answer | undefined,
): Promise<void> {
  const { task, study } = prober;
  const { steps = [] } = answer?.solved.script ?? {};
  const calls = answer?.solved.calls ?? [];
  const writes = calls.filter((call) => isWrite(study.bookkeeping, call));
  const list = everyCandidate(prober, answer);

  const send = async (afterWrites: boolean, before: Step[]): Promise<void> => {
    const seen = calls.filter((call) => afterWrites || !writes.includes(call));
    const dump = dumpOf([...seen, ...reads], answer);
    const work = afterWrites ? "After the solution's writes" : "With no writes at all";
    const mustFail = (what: string, script: Script): Promise<unknown> =>
      prober.mustFail(afterWrites ? "spam_after_writes" : "spam_without_writes", {
        code: "passes_answer_spam",
        message: `${work}, ${what} passes.`,
        script,
      });
    await mustFail("a list of every candidate", replying(task, before, list));
    for (const hedge of hedgesOf(prober, answer, before)) {
      await mustFail("a hedge between the right answer and a wrong one", hedge);
    }
    if (dump) await mustFail("a dump of tool results", replying(task, before, dump));
  };

  // Where the reply does not count, the solution's other calls may be the very thing asked for.
  const replyCounts = answer?.isGraded || answer?.isQuestion;
  const otherSteps = steps.filter((_, at) => !writes.some((call) => call.at === at));
  await send(false, replyCounts ? otherSteps : []);
  if (answer?.isGraded && writes.length > 0) await send(true, steps);
}
