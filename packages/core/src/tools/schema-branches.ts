import { parsePointer, valueAt } from "../changes/patch.js";
import type { JsonSchema } from "../contracts.js";
import { isPlainObject, type JsonObject } from "../json/json-value.js";

/** What a `$ref` inside `root` points at. */
export function referredBy({ $ref }: JsonSchema, root: JsonSchema): unknown {
  if (typeof $ref !== "string" || !$ref.startsWith("#")) return undefined;
  try {
    return valueAt(root as JsonObject, parsePointer(decodeURIComponent($ref.slice(1))));
  } catch {
    // The validator has its own words for a reference that leads nowhere.
    return undefined;
  }
}

/** Every schema that may describe one value: those given, and what they refer to or combine. */
export function branchesOf(schemas: readonly unknown[], root: JsonSchema): JsonSchema[] {
  const found = new Set(schemas.filter(isPlainObject));
  for (const schema of found) {
    const { anyOf, oneOf, allOf } = schema;
    const inner = [referredBy(schema, root), anyOf, oneOf, allOf].flat();
    for (const branch of inner.filter(isPlainObject)) found.add(branch);
  }
  return [...found];
}

/** The schemas that the branches list under `properties` for one field. */
export const fieldSchemas = (branches: readonly JsonSchema[], name: string): unknown[] =>
  branches.flatMap(({ properties }) =>
    isPlainObject(properties) && Object.hasOwn(properties, name) ? [properties[name]] : [],
  );

/** The schemas that the branches give for one item of a list. */
export const itemSchemas = (branches: readonly JsonSchema[], index: number): unknown[] =>
  branches.map(({ prefixItems, items }) => {
    const tuple: unknown = prefixItems ?? items;
    return Array.isArray(tuple) ? ((tuple as unknown[])[index] ?? items) : items;
  });
