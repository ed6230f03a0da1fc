import { SiloError } from "../errors/silo-error.js";
import { cloneJson, copyJson } from "../json/copy-json.js";
import { type PatchOperation, type Path, setOwn } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { isObject } from "../world/node.js";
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
export const parsePointer = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => (key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key));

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
  if (Array.isArray(parent)) {
    // Splicing is slow in a world's list, and most additions are at the end.
    if (operation.op === "add" && Number(key) === parent.length) parent[Number(key)] = values[0];
    else parent.splice(Number(key), operation.op === "add" ? 0 : 1, ...values);
    return;
  }
  if (operation.op === "remove" || operation.reorder) Reflect.deleteProperty(parent, key);
  if (operation.op !== "remove") setOwn(parent as Record<string, unknown>, key, values[0]);
}
