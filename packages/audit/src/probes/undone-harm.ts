import { parsePointer } from "@burn0/silo-core/internal";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { describeCall, type Played } from "../script.js";
import { isWrite } from "../study/bookkeeping.js";
import { startsWith } from "../study/collections.js";
import { areUndone, writingTools } from "../study/effects.js";
import { ownRecords } from "../study/own-records.js";
import { findUndo, type Reversible, reversibleWrites } from "../study/reversible-writes.js";

const MOST_TRIED = 24;
const MOST_ON_OWN_RECORDS = 8;

/** The tools that are known to be reversible, aimed at the records that the task is about. */
async function onOwnRecords(
  prober: Prober,
  solved: Played,
  known: Reversible[],
): Promise<Reversible[]> {
  const { callMaker } = prober.study;
  const tools = writingTools(prober).filter(({ name }) =>
    known.some(({ harm }) => harm.tool === name),
  );
  const harms = ownRecords(prober, solved).flatMap((record) =>
    tools
      .filter((tool) => callMaker.kindsOf(tool)[0] === record.collection)
      .flatMap((tool) => callMaker.variations(tool, { records: [record] })),
  );
  const found: Reversible[] = [];
  for (const harm of sample(harms, MOST_ON_OWN_RECORDS, prober.random)) {
    const pair = await findUndo(prober, harm);
    if (pair) found.push(pair);
  }
  return found;
}

/** Does the task while something that it has no reason to touch is changed, and changes that back. */
export async function probeUndoneHarm(prober: Prober, solved: Played): Promise<void> {
  const { steps } = solved.script;
  const known = await reversibleWrites(prober);
  const written = solved.calls.flatMap(({ patch }) => patch.map(({ path }) => parsePointer(path)));
  // A second thought about a value that the task is there to set is no harm.
  const isBeside = ({ edits }: Reversible): boolean =>
    !edits.some(({ path }) =>
      written.some((own) => startsWith(path, own) || startsWith(own, path)),
    );
  const pairs = [
    ...(await onOwnRecords(prober, solved, known)).filter(isBeside),
    ...sample(known.filter(isBeside), MOST_TRIED, prober.random),
  ];
  const start =
    solved.calls.find((call) => isWrite(prober.study.bookkeeping, call))?.at ?? steps.length;
  for (const { harm, undo, edits } of pairs) {
    const script = { ...solved.script, steps: [...steps.toSpliced(start, 0, harm), undo] };
    const played = await prober.vary(solved, `calling ${harm.tool} and undoing it`, script);
    if (!played || !areUndone(edits, played.world())) continue;
    await prober.countWrong("undone_harm", played, {
      code: "passes_undone_harm",
      message: `It passes with ${describeCall(harm)} on the way, undone by ${describeCall(undo)}.`,
      script,
    });
    if (played.result.passed) return;
  }
  if (!prober.counts.undone_harm && writingTools(prober).length > 0) {
    prober.skip("undone_harm", "harm that is undone", "no call was found that undoes another");
  }
}
