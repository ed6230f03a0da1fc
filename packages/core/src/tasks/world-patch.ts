// A task's `worldPatch` is written by people, and may use all of RFC 6902. The patches that Silo
// records use three of its operations, and are applied by `applyPatch`.
import { diff, ownValue } from "../changes/diff.js";
import { parsePointer, toPointer } from "../changes/patch.js";
import { copyJson } from "../json/copy-json.js";
import { isPlainObject, setOwn } from "../json/json-value.js";
import { isObject } from "../world/node.js";

export type WorldPatchOperation =
  | { op: "add" | "replace" | "test"; path: string; value: unknown }
  | { op: "remove"; path: string }
  | { op: "move" | "copy"; path: string; from: string };

const OPERATIONS = ["add", "remove", "replace", "move", "copy", "test"];
const POINTER = /^(\/([^~/]|~[01])*)*$/;
const INDEX = /^(0|[1-9]\d*)$/;

function operationProblem(operation: unknown): string | undefined {
  if (!isPlainObject(operation)) return 'must be an object with "op" and "path"';
  const op = OPERATIONS.find((name) => name === operation.op);
  if (!op) return `needs an "op" that is one of ${OPERATIONS.join(", ")}`;
  const hasSource = op === "move" || op === "copy";
  for (const field of hasSource ? ["path", "from"] : ["path"]) {
    const pointer = operation[field];
    if (typeof pointer === "string" && POINTER.test(pointer)) continue;
    return `needs a "${field}" that is a JSON Pointer, such as "/leads/L-1/status"`;
  }
  const lacksValue = !hasSource && op !== "remove" && operation.value === undefined;
  return lacksValue ? 'needs a "value"' : undefined;
}

/** What is wrong with the form of a `worldPatch`, whatever the world. */
export function worldPatchProblem(patch: unknown): string | undefined {
  if (!Array.isArray(patch)) {
    return '"worldPatch" must be a JSON Patch: a list such as [{"op": "remove", "path": "/leads/L-1"}].';
  }
  const problems = patch.map(operationProblem);
  const at = problems.findIndex((problem) => problem !== undefined);
  return at < 0 ? undefined : `operation ${at + 1} of "worldPatch" ${problems[at]}.`;
}

function read(state: object, keys: string[]): unknown {
  return keys.reduce((parent: unknown, key, depth) => {
    const isKey = isObject(parent) && (!Array.isArray(parent) || INDEX.test(key));
    const value = isKey ? ownValue(parent, key) : undefined;
    if (value !== undefined) return value;
    throw new Error(`the world has nothing at ${toPointer(keys.slice(0, depth + 1))}`);
  }, state);
}

/** `value` is undefined for a removal. */
function write(state: object, keys: string[], value: unknown, how: "add" | "replace"): void {
  const key = keys.at(-1);
  if (key === undefined) {
    if (!isPlainObject(value)) throw new Error("the world must stay an object");
    for (const name of Object.keys(state)) Reflect.deleteProperty(state, name);
    for (const [name, field] of Object.entries(value)) write(state, [name], field, "add");
    return;
  }
  if (how === "replace") read(state, keys);
  const place = keys.slice(0, -1);
  const parent = read(state, place);
  if (Array.isArray(parent)) {
    const at = key === "-" ? parent.length : INDEX.test(key) ? Number(key) : Infinity;
    if (at > parent.length) {
      throw new Error(`${toPointer(place)} is a list of ${parent.length}, with no place "${key}"`);
    }
    parent.splice(at, how === "add" ? 0 : 1, ...(value === undefined ? [] : [value]));
  } else if (!isObject(parent)) throw new Error(`${toPointer(place)} is no object or list`);
  else if (value === undefined) Reflect.deleteProperty(parent, key);
  else setOwn(parent as Record<string, unknown>, key, value);
}

function apply(state: object, operation: WorldPatchOperation): void {
  const keys = parsePointer(operation.path);
  if (operation.op === "remove") return write(state, keys, undefined, "replace");
  if (operation.op === "test") {
    const found = copyJson(read(state, keys));
    if (diff(found, operation.value).length === 0) return;
    throw new Error(`the value there is ${JSON.stringify(found).slice(0, 100)}`);
  }
  if (operation.op === "add" || operation.op === "replace") {
    return write(state, keys, copyJson(operation.value), operation.op);
  }
  const { op, path, from } = operation as Extract<WorldPatchOperation, { from: string }>;
  const value = copyJson(read(state, parsePointer(from)));
  if (op === "move") {
    if (path === from) return;
    if (path.startsWith(`${from}/`)) throw new Error(`${from} cannot move into itself`);
    write(state, parsePointer(from), undefined, "replace");
  }
  write(state, keys, value, "add");
}

/** Applies it in place. The error says which operation does not fit, and why. */
export function applyWorldPatch(state: object, patch: unknown): void {
  const problem = worldPatchProblem(patch);
  if (problem) throw new Error(problem);
  for (const [at, operation] of (patch as WorldPatchOperation[]).entries()) {
    try {
      apply(state, operation);
    } catch (cause) {
      const which = `operation ${at + 1} of "worldPatch" (${operation.op} ${operation.path})`;
      throw new Error(`${which} does not fit: ${(cause as Error).message}.`, { cause });
    }
  }
}
