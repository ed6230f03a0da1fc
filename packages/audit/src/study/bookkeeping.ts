import { changes, type PatchOperation } from "@burn0/silo-core";
import { parsePointer, valueAt } from "@burn0/silo-core/internal";
import { leavesOf, type Path } from "../leaves.js";
import type { MadeCall, Played } from "../script.js";
import { type Collection, startsWith } from "./collections.js";

/** The parts of a world that record how work was done, told by how the solutions' calls treat them. */
export type Bookkeeping = {
  /** Every tool that was seen to change the world. */
  writers: Set<string>;
  /** In an id counter, a version number or a log. */
  covers(path: Path): boolean;
  /** The same, or in a list that grows beside every write: a log, or perhaps a ledger. */
  mayCover(path: Path): boolean;
  /** In a list that only grows, beside the real changes of more than one tool. */
  isSideRecord(path: Path): boolean;
};

/** What was seen to happen at one place. */
type Habit = { tools: Set<string>; always: boolean; proven: boolean };

/** The share of the writing tools that must add to a list for it to be a log. */
const LOGGING_SHARE = 0.75;

function note(habits: Map<string, Habit>, place: string, tool: string, fits: boolean): Habit {
  const habit = habits.get(place) ?? { tools: new Set(), always: true, proven: false };
  habits.set(place, habit);
  habit.tools.add(tool);
  habit.always &&= fits;
  return habit;
}

/** The numbers that end the keys and ids of what a call added. */
function serialsIn(patch: PatchOperation[]): number[] {
  return patch.flatMap((operation) => {
    if (operation.op !== "add" || typeof operation.value !== "object") return [];
    const names = [operation.path, valueAt(operation.value, ["id"])];
    return names.map((name) => Number(/\d+$/.exec(String(name))?.[0]));
  });
}

export function learnBookkeeping(collections: Collection[], solutions: Played[]): Bookkeeping {
  const collectionOf = (path: Path): Collection | undefined =>
    collections.find((collection) => startsWith(path, collection.path));
  const listOf = (path: Path): Path => collectionOf(path)?.path ?? path.slice(0, 1);
  // One field of every record in a collection is one place.
  const placeOf = (path: Path): string => {
    const depth = collectionOf(path)?.path.length ?? Infinity;
    return (depth < path.length ? path.with(depth, "*") : path).join("/");
  };
  const writers = new Set<string>();
  const counters = new Map<string, Habit>();
  const lists = new Map<string, Habit>();
  const isCounter = (path: Path): boolean => {
    const habit = counters.get(placeOf(path));
    return habit !== undefined && habit.always && habit.proven;
  };

  for (const { calls, initial } of solutions) {
    const latest = new Map<string, unknown>();
    for (const { tool, patch, input } of calls) {
      const serials = serialsIn(patch);
      const given = leavesOf(input).map(({ value }) => value);
      for (const operation of patch) {
        writers.add(tool);
        const path = parsePointer(operation.path);
        const from = Number(latest.get(operation.path) ?? valueAt(initial, path) ?? 0);
        const to = operation.op === "remove" ? undefined : operation.value;
        latest.set(operation.path, to);
        const step = typeof to === "number" && Number.isInteger(to) ? to - from : 0;
        const namesRow = !collectionOf(path) && [from, to].some((n) => serials.includes(Number(n)));
        const habit = note(counters, placeOf(path), tool, step === 1 || (step > 1 && namesRow));
        habit.proven ||= namesRow || (habit.tools.size > 1 && !given.includes(1));
      }
    }
  }

  const observe = ({ tool, patch }: MadeCall): void => {
    const real = patch.filter(({ path }) => !isCounter(parsePointer(path)));
    const touched = new Set(real.map(({ path }) => listOf(parsePointer(path)).join("/")));
    for (const operation of real) {
      const path = parsePointer(operation.path);
      const list = listOf(path);
      const appended = operation.op === "add" && path.length === list.length + 1;
      note(lists, list.join("/"), tool, appended).proven ||= touched.size > 1;
    }
  };
  for (const { calls } of solutions) calls.forEach(observe);
  const isLog = (path: Path, fewestTools: number, share = LOGGING_SHARE): boolean => {
    const habit = lists.get(listOf(path).join("/"));
    const needed = Math.max(fewestTools, writers.size * share);
    return habit !== undefined && habit.always && habit.proven && habit.tools.size >= needed;
  };
  return {
    writers,
    covers: (path) => isCounter(path) || isLog(path, 2),
    mayCover: (path) => isCounter(path) || isLog(path, 1),
    isSideRecord: (path) => isLog(path, 2, 0),
  };
}

export const isWrite = (bookkeeping: Bookkeeping, { patch }: MadeCall): boolean =>
  patch.some(({ path }) => !bookkeeping.covers(parsePointer(path)));

/**
 * Whether a probe ended in the solution's world, bookkeeping aside. A list that may be a log is
 * passed over only if the probed call did something else as well, which a later call made good.
 */
export function endsAlike(
  bookkeeping: Bookkeeping,
  [solved, probed]: [Played, Played],
  [original, variant]: [MadeCall, MadeCall | undefined],
): boolean {
  const mayBeLog = (path: Path): boolean =>
    bookkeeping.mayCover(path) || bookkeeping.isSideRecord(path);
  const effect = (call: MadeCall | undefined): string =>
    JSON.stringify(call?.patch.filter(({ path }) => !mayBeLog(parsePointer(path))) ?? []);
  const madeGood = effect(original) !== effect(variant);
  return changes(probed.world(), solved.world()).every(({ path }) =>
    madeGood ? mayBeLog(path.map(String)) : bookkeeping.covers(path.map(String)),
  );
}
