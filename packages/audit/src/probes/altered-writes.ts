import { valueAt } from "@burn0/silo-core/internal";
import { leavesOf, type Path, quote, withValue } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { type MadeCall, type Played, refusals } from "../script.js";
import { endsAlike, isWrite } from "../study/bookkeeping.js";
import { wrongArguments } from "./wrong-arguments.js";

const MOST_ARGUMENTS = 60;

export async function probeAlteredWrites(prober: Prober, solved: Played): Promise<void> {
  const { bookkeeping, vocabulary } = prober.study;
  const playWith = ({ tool, input, at }: MadeCall, path: Path, value: unknown): Promise<Played> => {
    const steps = solved.script.steps.with(at, { tool, input: withValue(input, path, value) });
    const doing = `calling ${tool} with ${path.join(".")} = ${quote(value)}`;
    return prober.play(doing, { ...solved.script, steps });
  };
  const alter = async (call: MadeCall, path: Path, value: unknown): Promise<void> => {
    const played = await playWith(call, path, value);
    const variant = played.calls.find(({ at }) => at === call.at);
    if (refusals(played) > refusals(solved)) return;
    if (endsAlike(bookkeeping, [solved, played], [call, variant])) return;
    const right = quote(valueAt(call.input, path));
    await prober.count("altered_write", played.result.passed, {
      code: "passes_wrong_value",
      message: `It passes when ${call.tool} is given ${path.join(".")} = ${quote(value)} in place of ${right}.`,
      script: { ...solved.script, steps: played.script.steps },
      subject: `${call.tool} ${path.filter((key) => !/^\d+$/.test(key)).join(".")}`,
    });
  };

  const targets = solved.calls
    .filter((call) => isWrite(bookkeeping, call))
    .flatMap((call) => leavesOf(call.input).map((leaf) => ({ call, leaf })));
  for (const { call, leaf } of sample(targets, MOST_ARGUMENTS, prober.random)) {
    const accepts = async (value: string): Promise<boolean> =>
      refusals(await playWith(call, leaf.path, value)) <= refusals(solved);
    for (const value of await wrongArguments(prober, call.tool, leaf, accepts)) {
      await alter(call, leaf.path, value);
    }
    // One call may do the work of several, so a list of ids, or of words that the task gives, is
    // also tried with one missing.
    const listPath = leaf.path.slice(0, -1);
    const list = valueAt(call.input, listPath);
    const text = String(leaf.value);
    const isAsked = vocabulary.isId(text) || (text !== "" && prober.wording.includes(text));
    if (Array.isArray(list) && isAsked) {
      await alter(call, listPath, list.toSpliced(Number(leaf.path.at(-1)), 1));
    }
  }
}
