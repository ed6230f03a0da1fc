import { isPlainObject, type Path } from "../json/json-value.js";
import { ABSENT, type Fields, hasSlot, slotAt } from "../world/fields.js";
import { isObject, type Node, nodeOf } from "../world/node.js";
import { type Tails, tailsOf, View } from "../world/snapshot.js";
import type { World } from "../world/world.js";

/** One difference. `from` is missing for an addition, and `to` for a removal. */
export type Change = { path: Path; from?: unknown; to?: unknown };

export type Edit = Change & { reorder?: true };

/** `moves` is there when the order of keys counts too. */
type Findings = { found: Change[]; moves?: Edit[] };

export const ownValue = (object: object, key: string): unknown =>
  Object.hasOwn(object, key) ? (object as Record<string, unknown>)[key] : undefined;

export function idOf(row: unknown): string | undefined {
  const id = isPlainObject(row) ? row.id : undefined;
  return typeof id === "string" || typeof id === "number" ? String(id) : undefined;
}

/** How many items two arrays share at their start, and then at their end. */
export function sharedEnds(before: unknown[], after: unknown[]): [number, number] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (
    tail < shorter - head &&
    before[before.length - 1 - tail] === after[after.length - 1 - tail]
  ) {
    tail++;
  }
  return [head, tail];
}

/** JavaScript lists keys like these first and by number, whenever they were added. */
const INDEX = /^(0|[1-9]\d{0,8})$/;

/** The keys to move to the end, one after another, so that `current` becomes `wanted`. */
function keysToMove(current: string[], wanted: string[]): string[] {
  const named = wanted.filter((key) => !INDEX.test(key));
  let next = 0;
  const first = named.findIndex((key) => (next = current.indexOf(key, next) + 1) === 0);
  return first < 0 ? [] : named.slice(first);
}

const moveToEnd = (path: Path, to: unknown): Edit[] => [
  { path, reorder: true },
  { path, to, reorder: true },
];

/** The keys that a layer has put after those of its base, in order. */
const appendedKeys = (base: object, layer: Fields | undefined): string[] =>
  [...(layer?.writes.keys() ?? [])].filter(
    (key) => layer?.removed?.has(key) || !hasSlot(base, undefined, key),
  );

/** Indexes are those of the array as it stands when the change is applied, as in JSON Patch. */
function diffItems({ start, before, after }: Tails, path: Path, walk: Findings): void {
  const { found } = walk;
  const [head, tail] = sharedEnds(before, after);
  if (head + tail === before.length) {
    // Items were only added, as to a log.
    for (let at = head; at < after.length - tail; at++) {
      found.push({ path: [...path, start + at], to: after[at] });
    }
    return;
  }
  const old = before.slice(head, before.length - tail);
  const fresh = after.slice(head, after.length - tail);
  const keyOf = (item: unknown): unknown => idOf(item) ?? item;
  const oldKeys = new Set(old.map(keyOf));
  const freshKeys = new Set(fresh.map(keyOf));
  let read = 0;
  let written = 0;
  while (read < old.length || written < fresh.length) {
    const [from, to] = [old[read], fresh[written]];
    const at = [...path, start + head + written];
    const gone = read < old.length && (written >= fresh.length || !freshKeys.has(keyOf(from)));
    const come = written < fresh.length && (read >= old.length || !oldKeys.has(keyOf(to)));
    if (gone && (!come || idOf(from) !== undefined)) {
      found.push({ path: at, from });
      read++;
    } else if (come && !gone) {
      found.push({ path: at, to });
      written++;
    } else {
      diffPlain(from, to, at, walk);
      read++;
      written++;
    }
  }
}

function diffPlain(from: unknown, to: unknown, path: Path, walk: Findings): void {
  if (from === to) return;
  // A plain value may hold parts of worlds, as `{ ...final }` does.
  if (nodeOf(from) && nodeOf(to)) return diffWorlds(from, to, path, walk.found);
  if (Array.isArray(from) && Array.isArray(to)) {
    return diffItems({ start: 0, before: from, after: to }, path, walk);
  }
  if (!isPlainObject(from) || !isPlainObject(to)) {
    if (from === undefined) walk.found.push({ path, to });
    else walk.found.push(to === undefined ? { path, from } : { path, from, to });
    return;
  }
  const keys = new Set([...Object.keys(from), ...Object.keys(to)]);
  for (const key of keys) {
    const [old, fresh] = [ownValue(from, key), ownValue(to, key)];
    if (old !== fresh) diffPlain(old, fresh, [...path, key], walk);
  }
  if (!walk.moves) return;
  for (const key of keysToMove([...keys], Object.keys(to))) {
    walk.moves.push(...moveToEnd([...path, key], to[key]));
  }
}

type Walk = Findings & { before: View; after: View; since: number };

/** Whether two slots are alike without a look inside: one value, with no write since `walk.since`. */
function isUnchanged(from: unknown, to: unknown, { before, after, since }: Walk): boolean {
  if (from !== to) return false;
  if (!isObject(from)) return true;
  return (
    (after.touched(from)?.touchedIn ?? 0) < since && (before.touched(from)?.touchedIn ?? 0) < since
  );
}

/** The keys at which two versions of one object may differ. */
function keysToCompare(
  old: Node | undefined,
  fresh: Node | undefined,
  walk: Walk,
): Iterable<unknown> {
  const oldLayer = walk.before.layerOf(old) as Fields | undefined;
  const freshLayer = walk.after.layerOf(fresh) as Fields | undefined;
  if (oldLayer === freshLayer && (old === fresh || !old)) return fresh?.below ?? [];
  // Written keys come first and in order, so that a patch adds keys as the tool did.
  const keys = new Set<unknown>();
  for (const layer of oldLayer === freshLayer ? [] : [freshLayer, oldLayer]) {
    if (layer === undefined) continue;
    for (const key of layer.writes.keys()) keys.add(key);
    if (layer.removed) for (const key of layer.removed) keys.add(key);
  }
  if (old?.below) for (const key of old.below) keys.add(key);
  if (fresh?.below) for (const key of fresh.below) keys.add(key);
  return keys;
}

/** Where both sides stand on one base, only the keys that were written are looked at. */
function diffSlots(from: unknown, to: unknown, path: Path, walk: Walk): void {
  const { before, after } = walk;
  if (from !== to || !isObject(from)) {
    return diffPlain(before.plain(from), after.plain(to), path, walk);
  }
  if (Array.isArray(from)) return diffItems(tailsOf(from, from, before, after), path, walk);
  const old = before.touched(from);
  const fresh = after.touched(to);
  const oldLayer = before.layerOf(old) as Fields | undefined;
  const freshLayer = after.layerOf(fresh) as Fields | undefined;
  for (const key of keysToCompare(old, fresh, walk) as Iterable<string>) {
    const a = slotAt(from, oldLayer, key);
    const b = oldLayer === freshLayer ? a : slotAt(from, freshLayer, key);
    if (isUnchanged(a, b, walk)) continue;
    diffSlots(a === ABSENT ? undefined : a, b === ABSENT ? undefined : b, [...path, key], walk);
  }
  // A first layer that removed nothing has only appended, as the patch does.
  if (!walk.moves || oldLayer === freshLayer || !(oldLayer || freshLayer?.removed)) return;
  const wanted = appendedKeys(from, freshLayer);
  const added = wanted.filter((key) => !hasSlot(from, oldLayer, key));
  for (const key of keysToMove([...appendedKeys(from, oldLayer), ...added], wanted)) {
    walk.moves.push(...moveToEnd([...path, key], after.plain(freshLayer?.writes.get(key))));
  }
}

function diffWorlds(before: unknown, after: unknown, path: Path, found: Change[]): void {
  const [old, fresh] = [nodeOf(before), nodeOf(after)];
  const walk = { before: new View(old?.world), after: new View(fresh?.world), since: 1, found };
  const [from, to] = [old?.base ?? before, fresh?.base ?? after];
  if (!isUnchanged(from, to, walk)) diffSlots(from, to, path, walk);
}

/** The differences between two values. Between two worlds of one seed it costs what was touched. */
export function diff(before: unknown, after: unknown): Change[] {
  const found: Change[] = [];
  diffWorlds(before, after, [], found);
  return found;
}

/** What turns the world before the current transaction into the one after, key order included. */
export function diffTransaction(world: World): Edit[] {
  const [before, after] = [new View(world, true), new View(world)];
  const walk: Required<Walk> = { before, after, since: world.transaction, found: [], moves: [] };
  diffSlots(world.seed, world.seed, [], walk);
  return walk.moves.length === 0 ? walk.found : walk.found.concat(walk.moves);
}
