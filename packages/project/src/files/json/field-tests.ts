// Checks of the files that Silo stores. Loading Ajv for them would slow every command that lists.
import { isPlainObject } from "@burn0/silo-core/internal";

type Test = (value: unknown) => boolean;
export type FieldTests = Record<string, Test>;

export const isText: Test = (value) => typeof value === "string";
export const isNumber: Test = (value) => typeof value === "number";
export const isBoolean: Test = (value) => typeof value === "boolean";

export function maybe(test: Test): Test {
  return (value) => value === undefined || value === null || test(value);
}

export function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

export function having(fields: FieldTests): Test {
  return (value) => badField(value, fields) === undefined;
}

/** The first field that fails its test, if any. */
export function badField(value: unknown, fields: FieldTests): string | undefined {
  const object = isPlainObject(value) ? value : {};
  for (const name in fields) if (!fields[name]?.(object[name])) return name;
  return undefined;
}
