import { statSync } from "node:fs";
import type { JsonObject, JsonValue, PatchOperation } from "@burn0/silo-core";
import { isPlainObject, parsePointer } from "@burn0/silo-core/internal";
import { type FieldChange, readSeed } from "@burn0/silo-runner";
import { followChanges, snapshotPath } from "@burn0/silo-runner/internal";
import type { History } from "./shapes.js";

export type Follow = (patch: readonly PatchOperation[]) => FieldChange[];

let last: { key: string; base: JsonObject | undefined } | undefined;

const statOf = (root: string, hash: string): { size: number; mtimeMs: number } | undefined =>
  /^[0-9a-f]+$/.test(hash)
    ? statSync(snapshotPath(root, hash), { throwIfNoEntry: false })
    : undefined;

export const snapshotBytes = (root: string, hash: string): number => statOf(root, hash)?.size ?? 0;

/** The seed that runs share, which must not be written to. The last one is kept. */
export function sharedBase(root: string, seedHash: string): JsonObject | undefined {
  const key = `${root} ${seedHash} ${statOf(root, seedHash)?.mtimeMs}`;
  if (last?.key !== key) last = { key, base: readSeed(root, { seedHash }) };
  return last.base;
}

/** A value less the fields that lie on none of the paths. */
function partOn(value: JsonValue, paths: string[][], depth = 0): JsonValue {
  if (!isPlainObject(value) || paths.some((path) => path.length === depth)) return value;
  const below = new Map<string, string[][]>();
  for (const path of paths) {
    const key = path[depth] ?? "";
    if (Object.hasOwn(value, key)) (below.get(key) ?? below.set(key, []).get(key))?.push(path);
  }
  return Object.fromEntries(
    [...below].map(([key, on]) => [key, partOn(value[key] as JsonValue, on, depth + 1)]),
  );
}

/**
 * Tells what each of `patches` changes, when given them in order. Only the part of the seed that
 * they touch is followed, so that a large table is never copied for the sake of one row.
 */
export function followerOf(
  root: string,
  start: Omit<History, "moments"> | undefined,
  patches: PatchOperation[][],
): Follow {
  const base = start && sharedBase(root, start.base);
  if (!base) return followChanges(undefined);
  const paths = [start.seedPatch, ...patches].flat().map(({ path }) => parsePointer(path));
  const follow = followChanges(partOn(base, paths) as JsonObject);
  follow(start.seedPatch);
  return follow;
}
