import { SiloError } from "../errors/silo-error.js";
import { cloneJson, copyJson } from "../json/copy-json.js";
import { type PatchOperation, type Path, setOwn } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { isObject, nodeOf } from "../world/node.js";
import { type Edit, ownValue } from "./diff.js";

const ESCAPED = /[~/]/;

export function toPointer(path: Path): string {
  let pointer = "";
  for (const key of path) {
    const isPlain = typeof key === "number" || !ESCAPED.test(key);
    pointer += `/${isPlain ? key : key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
  }
  return pointer;
}

/** The keys that a JSON Pointer names. */
export function parsePointer(pointer: string): string[] {
  const keys = pointer.split("/").slice(1);
  if (!pointer.includes("~")) return keys;
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((at, key) => (isObject(at) ? ownValue(at, String(key)) : undefined), root);

export const misfit = (pointer: string): SiloError =>
  new SiloError("patch_mismatch", `The recorded change to ${pointer} does not fit this world.`);

/** Refuses, by its path, a value that is not JSON. */
export function toPatch(edits: Edit[], limits: Limits): PatchOperation[] {
  return edits.map(({ path, from, to, reorder }) => {
    const options = { name: "state", path, strict: true, maxDepth: limits.jsonDepth };
    const op = from === undefined ? "add" : "replace";
    const operation: PatchOperation =
      to === undefined
        ? { op: "remove", path: toPointer(path) }
        : { op, path: toPointer(path), value: copyJson(to, options) };
    if (reorder) operation.reorder = true;
    return operation;
  });
}

/** The operations of a call's patch that change a field, and not just the order of keys. */
export const withoutReorders = (patch: readonly PatchOperation[]): PatchOperation[] =>
  patch.filter(({ reorder }) => !reorder);

/**
 * Applies a recorded patch in place. Unlike the usual libraries it accepts keys such as
 * `__proto__`, which are ordinary data in a world, and treats them as own properties.
 */
export function applyPatch(state: object, patch: readonly PatchOperation[]): void {
  for (const operation of patch) {
    const keys = parsePointer(operation.path);
    const key = keys.pop() ?? "";
    const parent = valueAt(state, keys);
    const fits =
      isObject(parent) &&
      (operation.op === "add"
        ? !Array.isArray(parent) || Number(key) <= parent.length
        : Object.hasOwn(parent, key));
    if (!fits) throw misfit(operation.path);
    applyAt(parent, key, operation);
  }
}

/** Applies one operation to the object that holds its place. It must be known to fit. */
export function applyAt(parent: object, key: string, operation: PatchOperation): void {
  if (operation.reorder && operation.op === "remove") return;
  // A key that only moves keeps its object, which a diff with the seed can then skip.
  const moved = operation.reorder && ownValue(parent, key);
  const values = operation.op === "remove" ? [] : [moved ?? cloneJson(operation.value)];
  // Splicing is slow in a world's list, and most additions are at the end.
  if (Array.isArray(parent) && !(operation.op === "add" && Number(key) === parent.length)) {
    parent.splice(Number(key), operation.op === "add" ? 0 : 1, ...values);
    return;
  }
  if (operation.op === "remove" || operation.reorder) Reflect.deleteProperty(parent, key);
  if (operation.op === "remove") return;
  const place = Array.isArray(parent) ? String(parent.length) : key;
  // V8 takes several times as long to reach a proxy's `set` as a direct call does.
  const node = nodeOf(parent);
  if (node) node.set(parent, place, values[0]);
  else setOwn(parent as Record<string, unknown>, place, values[0]);
}
