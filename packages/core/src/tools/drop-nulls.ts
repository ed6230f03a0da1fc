import type { JsonSchema } from "../contracts.js";
import { isPlainObject } from "../json/json-value.js";
import { branchesOf, fieldSchemas, itemSchemas, referredBy } from "./schema-branches.js";

const holdsNull = (value: unknown): boolean =>
  value === null || (typeof value === "object" && Object.values(value).some(holdsNull));

function takesNull(schema: unknown, root: JsonSchema, above: unknown[] = []): boolean {
  if (!isPlainObject(schema)) return schema !== false;
  if (above.includes(schema)) return false;
  const inner = (other: unknown): boolean => takesNull(other, root, [...above, schema]);
  const { type = "null", enum: choices, allOf, anyOf, oneOf } = schema;
  return (
    (schema.nullable === true || [type].flat().includes("null")) &&
    (!Array.isArray(choices) || choices.includes(null)) &&
    (schema.const ?? null) === null &&
    [referredBy(schema, root), allOf].flat().every(inner) &&
    [anyOf, oneOf].every((branches) => !Array.isArray(branches) || branches.some(inner))
  );
}

function drop(value: unknown, schemas: unknown[], root: JsonSchema): void {
  if (value === null || !holdsNull(value)) return;
  const branches = branchesOf(schemas, root);
  if (Array.isArray(value)) {
    return value.forEach((item, index) => drop(item, itemSchemas(branches, index), root));
  }
  const others = branches.map(({ additionalProperties }) => additionalProperties);
  for (const [name, field] of Object.entries(value as object)) {
    const declared = fieldSchemas(branches, name);
    drop(field, declared.length > 0 ? declared : others, root);
    if (field !== null || declared.some((schema) => takesNull(schema, root))) continue;
    const isOptional = (branch: JsonSchema): boolean =>
      fieldSchemas([branch], name).length > 0 && ![branch.required].flat().includes(name);
    if (branches.some(isOptional)) Reflect.deleteProperty(value as object, name);
  }
}

/**
 * Deletes each null that stands for an optional argument whose schema has no null. A model in
 * strict mode must name every argument, and says in this way that it leaves one out.
 */
export function dropNulls(input: unknown, findSchema: () => JsonSchema | undefined): void {
  const schema = holdsNull(input) && findSchema();
  if (schema) drop(input, [schema], schema);
}
