import { SiloError } from "../errors/silo-error.js";
import { cloneJson, copyJson } from "../json/copy-json.js";
import { type PatchOperation, type Path, setOwn } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { isObject } from "../world/node.js";
import { type Change, ownValue } from "./diff.js";

const toPointer = (path: Path): string =>
  path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

/** The keys that a JSON Pointer names. */
export const parsePointer = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

/** Refuses, by its path, a value that is not JSON. */
export function toPatch(changes: Change[], limits: Limits): PatchOperation[] {
  return changes.map(({ path, from, to }) => {
    if (to === undefined) return { op: "remove", path: toPointer(path) };
    const value = copyJson(to, { name: "state", path, strict: true, maxDepth: limits.jsonDepth });
    return { op: from === undefined ? "add" : "replace", path: toPointer(path), value };
  });
}

/**
 * Applies a recorded patch in place. Unlike the usual libraries it accepts keys such as
 * `__proto__`, which are ordinary data in a world, and treats them as own properties.
 */
export function applyPatch(state: object, patch: readonly PatchOperation[]): void {
  for (const operation of patch) {
    const keys = parsePointer(operation.path);
    const key = keys.pop() ?? "";
    const parent = keys.reduce<unknown>((at, name) => isObject(at) && ownValue(at, name), state);
    const fits =
      isObject(parent) &&
      (operation.op === "add"
        ? !Array.isArray(parent) || Number(key) <= parent.length
        : Object.hasOwn(parent, key));
    if (!fits) {
      throw new SiloError(
        "patch_mismatch",
        `The recorded change to ${operation.path} does not fit this world.`,
      );
    }
    const values = operation.op === "remove" ? [] : [cloneJson(operation.value)];
    if (Array.isArray(parent))
      parent.splice(Number(key), operation.op === "add" ? 0 : 1, ...values);
    else if (operation.op === "remove") Reflect.deleteProperty(parent, key);
    else setOwn(parent as Record<string, unknown>, key, values[0]);
  }
}
