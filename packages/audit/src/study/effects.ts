import { sameJson, type ToolDefinition } from "@burn0/silo-core";
import { parsePointer, valueAt } from "@burn0/silo-core/internal";
import { leavesOf, type Path } from "../leaves.js";
import type { Prober } from "../prober.js";
import type { MadeCall } from "../script.js";
import { startsWith } from "./collections.js";
import { isDate } from "./vocabulary.js";

/** A value that was in the world, and that a call changed. `isGiven`: to one of its arguments. */
export type Edit = { path: Path; from: unknown; to: unknown; isGiven: boolean };

/** The tools that may change the world and let the episode go on. */
export const writingTools = ({ prepared, study }: Prober): ToolDefinition[] =>
  prepared.tools.filter(
    ({ name, readOnly, endsEpisode }) =>
      !readOnly &&
      !endsEpisode &&
      (study.bookkeeping.writers.has(name) || !study.readers.has(name)),
  );

/** What a call did to what was there before it. New records, bookkeeping and time stamps are not that. */
export function editsOf({ study }: Prober, { patch, input }: MadeCall, before: unknown): Edit[] {
  const given = leavesOf(input).map(({ value }) => value as unknown);
  return patch.flatMap((operation) => {
    const path = parsePointer(operation.path);
    const to = operation.op === "remove" ? undefined : operation.value;
    const edit = { path, from: valueAt(before, path), to, isGiven: given.includes(to) };
    const collection = study.collections.find((one) => startsWith(path, one.path));
    const isNew = operation.op === "add" && (typeof to === "object" || !collection);
    const isStamp = typeof to === "string" && isDate(to) && !edit.isGiven;
    const isAimedAt = collection || edit.isGiven || path.some((key) => given.includes(key));
    const isKept = study.bookkeeping.mayCover(path) || sameJson(edit.from, to);
    return isNew || isStamp || isKept || !isAimedAt ? [] : edit;
  });
}

/** A figure that no argument set, such as a version number, may stay as it is. */
export function areUndone(edits: Edit[], world: unknown): boolean {
  const left = edits.filter(
    ({ path, from }) => !sameJson(valueAt(world, path) ?? null, from ?? null),
  );
  return (
    left.length < edits.length &&
    left.every(({ to, isGiven }) => typeof to === "number" && !isGiven)
  );
}
