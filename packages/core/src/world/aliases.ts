// An object that stands in two places is one object. JSON and patches cannot say so, and list each
// place on its own, so the trace records the aliases beside them.
import { misfit, parsePointer, toPointer, valueAt } from "../changes/patch.js";
import { sameJson } from "../changes/same-items.js";
import { type Path, setOwn } from "../json/json-value.js";
import { type Fields, slotAt } from "./fields.js";
import { itemAt, type Items } from "./items.js";
import { isObject, type Layer, type Node } from "./node.js";
import { placesOf } from "./places.js";
import type { World } from "./world.js";

/** The places of each object that has more than one. */
export type Aliases = Map<object, Path[]>;

/** By JSON Pointer, a place and the other place whose object it holds. Null withdraws an entry. */
export type AliasRecord = Record<string, string | null>;

export const recordOf = (groups: Iterable<Path[]>): AliasRecord =>
  Object.fromEntries(
    [...groups].flatMap(([first = [], ...others]) =>
      others.map((path) => [toPointer(path), toPointer(first)]),
    ),
  );

const slotIn = ({ base }: Node, layer: Layer | undefined, key: string | number): unknown =>
  Array.isArray(base)
    ? itemAt(base, layer as Items | undefined, Number(key))
    : slotAt(base, layer as Fields | undefined, String(key));

/** Whether the last transaction put something else anywhere along `path`. */
function wasReplaced(world: World, path: Path): boolean {
  let node = world.nodes.get(world.seed);
  for (const key of path) {
    if (node?.touchedIn !== world.transaction) return false;
    const slot = slotIn(node, node.layer, key);
    if (node.writtenIn === world.transaction && slot !== slotIn(node, node.saved, key)) return true;
    node = world.nodes.get(slot as object);
  }
  return false;
}

/** Brings `world.aliases` up to date after a commit, and returns the entries that changed. */
export function updateAliases(world: World): AliasRecord | undefined {
  const { aliases, reused } = world;
  if (world.written.length === 0) return undefined;
  for (const [base, paths] of aliases) {
    if (paths.some((path) => wasReplaced(world, path))) reused.add(base);
  }
  if (reused.size === 0) return undefined;
  const before: Path[][] = [];
  const after: Path[][] = [];
  const places = placesOf(world, reused);
  for (const base of reused) {
    const [old, paths = []] = [aliases.get(base), places.get(base)];
    if (old) before.push(old);
    if (paths.length > 1) {
      aliases.set(base, paths);
      after.push(paths);
    } else if (old) aliases.delete(base);
  }
  const [was, is] = [recordOf(before), recordOf(after)];
  const changed = Object.keys({ ...was, ...is }).filter((at) => was[at] !== is[at]);
  if (changed.length === 0) return undefined;
  return Object.fromEntries(changed.map((at) => [at, is[at] ?? null]));
}

export function putAt(state: object, path: Path, value: unknown): void {
  setOwn(valueAt(state, path.slice(0, -1)) as Record<string, unknown>, String(path.at(-1)), value);
}

/** Makes one object of the equal copies that `record` names, and returns the places of each. */
export function joinAliases(state: object, record: AliasRecord): Aliases {
  const pairs = Object.entries(record).flatMap(([place, other]) =>
    other === null ? [] : [[parsePointer(place), parsePointer(other)] as const],
  );
  // Joining two parents drops what was joined inside one of them, so this repeats until all hold.
  for (let joined = true, rounds = 0; joined; rounds++) {
    joined = false;
    for (const [place, other] of pairs) {
      const [copy, object] = [valueAt(state, place), valueAt(state, other)];
      if (!isObject(object) || rounds > pairs.length || !sameJson(copy, object)) {
        throw misfit(toPointer(place));
      }
      if (copy !== object) putAt(state, place, object);
      joined ||= copy !== object;
    }
  }
  const aliases: Aliases = new Map();
  for (const [place, other] of pairs) {
    const object = valueAt(state, other) as object;
    if (!aliases.get(object)?.push(place)) aliases.set(object, [other, place]);
  }
  return aliases;
}
