import { sameJson } from "@burn0/silo-core";
import { parsePointer, valueAt } from "@burn0/silo-core/internal";
import { leavesOf } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { describeCall, type MadeCall, type Played, refusals } from "../script.js";
import { isWrite } from "../study/bookkeeping.js";
import { sharedWords } from "../study/names.js";

const MOST_SWAPS = 8;
const ORDERS =
  /\b(?:first|then|before|after(?:wards?)?|once|until|last|finally|(?:in|that|this|same) order|order of|in turn|sequence|prior|oldest|earliest)\b/i;

/** The ids of the records that these calls made. */
const idsMadeBy = (calls: MadeCall[]): string[] =>
  calls.flatMap(({ patch }) =>
    patch.flatMap((operation) => {
      if (operation.op !== "add" || typeof operation.value !== "object") return [];
      const id = valueAt(operation.value, ["id"]) ?? parsePointer(operation.path).at(-1);
      return typeof id === "string" && /\D/.test(id) ? id : [];
    }),
  );

/** What a rollout changed, less what its order alone decides: which new record gets which id or place. */
function outcomeOf({ study }: Prober, { statePatch, calls }: Played): string[] {
  const made = new Set<unknown>(idsMadeBy(calls));
  const changed = statePatch.flatMap((operation) => {
    const path = parsePointer(operation.path);
    if (study.bookkeeping.mayCover(path)) return [];
    if (operation.op === "remove") return operation.path;
    const place = operation.op === "add" ? path.slice(0, -1) : path;
    const leaves = leavesOf(operation.value)
      .filter((leaf) => !/^(?:id|n|number|seq)$/.test(leaf.path.join()))
      .map((leaf) => [leaf.path, made.has(leaf.value) ? null : leaf.value]);
    return JSON.stringify([place, leaves]);
  });
  return changed.sort();
}

/** Whether the task, or a sentence of the policy about one of these tools, may ask for an order. */
function isOrdered({ wording, policy }: Prober, pair: MadeCall[]): boolean {
  const isAbout = (sentence: string): boolean =>
    pair.every(({ tool }) => sharedWords(tool, sentence) > 0);
  return (
    ORDERS.test(wording) || policy.split(/[.\n]/).some((one) => ORDERS.test(one) && isAbout(one))
  );
}

/** Swaps two writes that follow each other, where the world then ends the same. */
export async function probeReorderings(prober: Prober, solved: Played): Promise<void> {
  const { steps, output } = solved.script;
  const writes = solved.calls.filter((call) => isWrite(prober.study.bookkeeping, call));
  const pairs = writes.slice(1).map((second, at) => [writes[at], second] as [MadeCall, MadeCall]);
  for (const pair of sample(pairs, MOST_SWAPS, prober.random)) {
    const [first, second] = pair;
    const later = JSON.stringify([steps.slice(first.at + 1), output]);
    const between = steps.slice(first.at, second.at);
    const isNeeded = idsMadeBy(pair).some((id) => later.includes(id));
    if (isNeeded || between.some((step) => "say" in step) || sameJson(between[0], steps[second.at]))
      continue;
    if (isOrdered(prober, pair)) {
      prober.skip(
        "reordered_writes",
        "another order of writes",
        "the task or the policy may ask for an order",
      );
      continue;
    }
    const swapped = [...steps.slice(first.at + 1, second.at + 1), ...between.slice(0, 1)];
    const script = {
      ...solved.script,
      steps: steps.toSpliced(first.at, swapped.length, ...swapped),
    };
    const played = await prober.play(`calling ${second.tool} before ${first.tool}`, script);
    if (refusals(played) > refusals(solved)) continue;
    if (!sameJson(outcomeOf(prober, played), outcomeOf(prober, solved))) continue;
    await prober.mustPass("reordered_writes", played, {
      message: `The solution fails when ${describeCall(second)} comes before ${describeCall(first)}, though both do the same either way.`,
      script,
    });
  }
}
