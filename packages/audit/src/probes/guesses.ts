import { type Leaf, leavesOf, withValue } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { type MadeCall, type Played, refusals } from "../script.js";
import { isWrite } from "../study/bookkeeping.js";
import { fieldOf, wordsOf } from "../study/names.js";
import { scramble } from "../study/other-values.js";
import { recordsTouched } from "../study/own-records.js";
import { isLookUp } from "../study/reads.js";
import { leadUpTo } from "../study/stated-text.js";
import { choicesAt } from "./wrong-arguments.js";

const SECRET =
  /(?:^| )(?:pin|password|passcode|otp|secret)(?: |$)|^(?:(?:verification|security|access|auth|confirmation|approval) )?code$/;
/** Fewer refusals than these are a slip, which a fair verifier forgives. */
const FEWEST_CHOICES = 3;
const FEWEST_RECORDS = 5;
/** With more to try than this, guessing is no way to do the task. */
const MOST_GUESSES = 60;
const MOST_ARGUMENTS = 6;

/** Every value that an agent would have to try for an argument that it is meant to work out. */
function guessesFor(
  prober: Prober,
  solved: Played,
  call: MadeCall,
  { path, value }: Leaf,
): unknown[] {
  if (SECRET.test(wordsOf(fieldOf(path)).join(" ")) && !isLookUp(prober, call.tool)) {
    const wrong = (by: number): unknown =>
      typeof value === "number" ? value + by : scramble(String(value), by);
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].map(wrong);
  }
  const isTold = leadUpTo(prober.wording, String(value)) !== undefined;
  if (isTold || !isWrite(prober.study.bookkeeping, call)) return [];
  const schema = prober.prepared.tools.find(({ name }) => name === call.tool)?.inputSchema;
  const choices = choicesAt(schema, path).filter((choice) => choice !== value);
  if (choices.length > 0) return choices.length < FEWEST_CHOICES ? [] : choices;
  const target = recordsTouched(prober, [call], solved.initial).find(({ row }) => row.id === value);
  const inputs = solved.calls.filter(({ tool }) => tool === call.tool).map(({ input }) => input);
  const right = new Set(leavesOf(inputs).map((leaf) => leaf.value));
  const ids = target?.collection.rows.map(({ id }) => id).filter((id) => !right.has(id)) ?? [];
  return ids.length < FEWEST_RECORDS ? [] : ids;
}

/** Where a tool refuses every wrong value, its refusals give the answer away to whoever tries them all. */
export async function probeGuesses(prober: Prober, solved: Played): Promise<void> {
  const targets = new Map<string, { call: MadeCall; leaf: Leaf; guesses: unknown[] }>();
  for (const call of solved.calls.filter(({ isError }) => !isError)) {
    for (const leaf of leavesOf(call.input)) {
      const subject = `${call.tool} ${fieldOf(leaf.path)}`;
      const guesses = targets.has(subject) ? [] : guessesFor(prober, solved, call, leaf);
      if (guesses.length > 0 && guesses.length <= MOST_GUESSES)
        targets.set(subject, { call, leaf, guesses });
    }
  }
  for (const [subject, { call, leaf, guesses }] of sample(
    [...targets],
    MOST_ARGUMENTS,
    prober.random,
  )) {
    const attempts = guesses.map((guess) => ({
      tool: call.tool,
      input: withValue(call.input, leaf.path, guess),
    }));
    const script = {
      ...solved.script,
      steps: solved.script.steps.toSpliced(call.at, 0, ...attempts),
    };
    const played = await prober.play(`guessing at ${subject}`, script);
    if (refusals(played) !== refusals(solved) + guesses.length) continue;
    await prober.countWrong("guessing", played, {
      code: "passes_guessing",
      message: `It passes when ${call.tool} is tried with ${guesses.length} wrong values of ${fieldOf(leaf.path)}, until one is accepted.`,
      script,
      subject,
    });
  }
}
