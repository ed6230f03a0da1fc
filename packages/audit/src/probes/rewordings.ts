import { type Leaf, leavesOf, quote, withValue } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { type MadeCall, type Played, refusals } from "../script.js";
import { isWrite } from "../study/bookkeeping.js";
import { fieldOf, isProse } from "../study/names.js";
import { leadUpTo, quotedIn } from "../study/stated-text.js";

const MOST_REWORDED = 6;
const ASKS_FOR_WORDS =
  /\b(?:exact(?:ly)? (?:as|th|word|text)|verbatim|word for word|format|in the form|template)/i;

/** Whether nothing that an agent is told or shown gives it these words. */
function isOwnWording(
  prober: Prober,
  solved: Played,
  call: MadeCall,
  { path, value }: Leaf,
): boolean {
  if (typeof value !== "string" || !isProse(fieldOf(path)) || !/\p{L}/u.test(value)) return false;
  const tool = prober.prepared.tools.find(({ name }) => name === call.tool);
  const seen = solved.calls.filter(({ at }) => at < call.at).map(({ output }) => output);
  const texts = leavesOf([tool, seen, [...solved.replies.values()]]).map((leaf) => leaf.value);
  const told = [prober.wording, prober.policy, ...texts].join("\n");
  if (leadUpTo(told, value) !== undefined || ASKS_FOR_WORDS.test(prober.wording)) return false;
  // A quoted pattern, such as "Refund for <order>", dictates the words before its first gap.
  return !quotedIn(told).some(
    (text) => leadUpTo(value, text.split(/[<{[]/)[0] ?? "") !== undefined,
  );
}

/** Adds to a note of the solution's own. All its words stay, so only a demand for just those fails. */
export async function probeRewordings(prober: Prober, solved: Played): Promise<void> {
  const notes = solved.calls
    .filter((call) => isWrite(prober.study.bookkeeping, call))
    .flatMap((call) => leavesOf(call.input).map((leaf) => ({ call, leaf })))
    .filter(({ call, leaf }) => isOwnWording(prober, solved, call, leaf));
  for (const { call, leaf } of sample(notes, MOST_REWORDED, prober.random)) {
    const text = `${leaf.value} (as requested)`;
    const step = { tool: call.tool, input: withValue(call.input, leaf.path, text) };
    const script = { ...solved.script, steps: solved.script.steps.with(call.at, step) };
    const played = await prober.play(`rewording a call to ${call.tool}`, script);
    if (refusals(played) > refusals(solved)) continue;
    await prober.mustPass("reworded_text", played, {
      message: `The solution fails when ${call.tool} is given ${leaf.path.join(".")} = ${quote(text)}, though the task does not give the words.`,
      script,
    });
  }
}
