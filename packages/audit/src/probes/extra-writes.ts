import { sameJson } from "@burn0/silo-core";
import { toPointer, valueAt } from "@burn0/silo-core/internal";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { describeCall, type Played } from "../script.js";
import { FILLER } from "../study/call-maker.js";
import { startsWith } from "../study/collections.js";
import { type Edit, editsOf, writingTools } from "../study/effects.js";
import { isProse } from "../study/names.js";
import { ownRecords } from "../study/own-records.js";
import { isDate } from "../study/vocabulary.js";

const MOST_RECORDS = 6;
const MOST_TRIED = 24;

/** A note that is added, or a flag that says that something was seen, harms nobody. */
const matters = ({ path, to }: Edit): boolean =>
  to !== FILLER &&
  !isProse(path.at(-1) ?? "") &&
  !/^(?:is_?)?(?:un)?(?:read|seen|viewed)$/i.test(path.at(-1) ?? "");

/**
 * After the solution, one more call that changes a record which the task is about. A tool that only
 * another of its solutions uses is `allowed`: the author has shown that it may be right.
 */
export async function probeExtraWrites(
  prober: Prober,
  solved: Played,
  allowed: Set<string>,
): Promise<void> {
  const { callMaker } = prober.study;
  const { steps } = solved.script;
  const own = sample(ownRecords(prober, solved), MOST_RECORDS, prober.random);
  const writes = solved.calls.filter(({ patch }) => patch.length > 0);
  const candidates = own.flatMap((record) =>
    writingTools(prober)
      .filter((tool) => callMaker.kindsOf(tool)[0] === record.collection && !allowed.has(tool.name))
      .flatMap((tool) => callMaker.variations(tool, { records: [record] }))
      .map((call) => ({ call, place: [...record.collection.path, record.row.key] })),
  );
  const before = solved.world();
  for (const { call, place } of sample(candidates, MOST_TRIED, prober.random)) {
    const script = { ...solved.script, steps: [...steps, call] };
    const { calls } = await prober.attempt(script.steps);
    const extra = calls.findLast(({ tool, input }) => sameJson({ tool, input }, call));
    if (!extra || extra.isError) continue;
    // Where the solution's own value is free, another one is no extra write.
    const isRedo = ({ path }: Edit): boolean =>
      writes.some(
        ({ tool, patch }) =>
          tool === call.tool && patch.some((one) => one.path === toPointer(path)),
      );
    // The name of a record that the agent made is its own to choose.
    const isOwnText = ({ to, isGiven }: Edit): boolean =>
      isGiven &&
      typeof to === "string" &&
      !isDate(to) &&
      !prober.study.vocabulary.has(to) &&
      valueAt(solved.initial, place) === undefined;
    const edits = editsOf(prober, extra, before).filter((edit) => startsWith(edit.path, place));
    if (!edits.some((edit) => matters(edit) && !isOwnText(edit) && !(edit.isGiven && isRedo(edit))))
      continue;
    const graded = await prober.play(`grading an extra call to ${call.tool}`, script);
    await prober.countWrong("extra_write", graded, {
      code: "passes_extra_write",
      message: `It passes, with ${graded.result.reward.toFixed(2)}, when the solution is followed by ${describeCall(call)}.`,
      script,
    });
    if (graded.result.passed) return;
  }
  if (!prober.counts.extra_write && writes.length > 0) {
    prober.skip(
      "extra_write",
      "an extra write",
      "no call was found that changes the task's records",
    );
  }
}
