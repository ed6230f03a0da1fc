// Checks of the files that Silo stores. Loading Ajv for them would slow every command that lists.
import { isPlainObject } from "@burn0/silo-core/internal";

type Test = (value: unknown) => boolean;
export type FieldTests = Record<string, Test>;

/** The first field that fails its test, if any. */
export function badField(value: unknown, fields: FieldTests): string | undefined {
  const object = isPlainObject(value) ? value : {};
  for (const name in fields) if (!fields[name]?.(object[name])) return name;
  return undefined;
}

type Tests = Record<"text" | "number" | "boolean", Test> &
  Record<"maybe" | "listOf", (test: Test) => Test> & { having: (fields: FieldTests) => Test };

export const is: Tests = {
  text: (value) => typeof value === "string",
  number: (value) => typeof value === "number",
  boolean: (value) => typeof value === "boolean",
  maybe: (test) => (value) => value === undefined || value === null || test(value),
  listOf: (test) => (value) => Array.isArray(value) && value.every(test),
  having: (fields) => (value) => badField(value, fields) === undefined,
};

/** Text that is more than white space. */
export const isText = (value: unknown): value is string =>
  typeof value === "string" && value.trim() !== "";
