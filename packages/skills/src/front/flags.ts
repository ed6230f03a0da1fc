import type { JsonSchema, ToolDefinition } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { propertiesOf } from "../author/input-schema.js";

export type Flag = {
  /** The property that it sets. */
  key: string;
  /** As help shows it, without the dashes. */
  name: string;
  /** The JSON types that it takes. Empty when the schema does not say. */
  types: string[];
  itemTypes: string[];
  isRequired: boolean;
  schema: JsonSchema;
};

const kebab = (key: string): string =>
  key
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replaceAll("_", "-")
    .toLowerCase();

const typeOfValue = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

function typesOf(schema: unknown, root: JsonSchema, depth = 0): string[] {
  if (!isPlainObject(schema) || depth > 8) return [];
  if (schema.type !== undefined) return [schema.type].flat() as string[];
  if ("const" in schema) return [typeOfValue(schema.const)];
  if (Array.isArray(schema.enum)) return [...new Set(schema.enum.map(typeOfValue))];
  if (typeof schema.$ref === "string") {
    const keys = schema.$ref.split("/").slice(1);
    const target = keys.reduce<unknown>(
      (at, key) => (isPlainObject(at) ? at[key] : undefined),
      root,
    );
    return typesOf(target, root, depth + 1);
  }
  const branches = [schema.anyOf, schema.oneOf, schema.allOf].flat();
  return [...new Set(branches.flatMap((branch) => typesOf(branch, root, depth + 1)))];
}

export function flagsOf({ inputSchema }: ToolDefinition): Flag[] {
  const required: unknown[] = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  const properties = propertiesOf(inputSchema);
  const isShared = (key: string): boolean =>
    properties.some(([other]) => other !== key && kebab(other) === kebab(key));
  return properties.map(([key, schema]) => ({
    key,
    name: isShared(key) ? key : kebab(key),
    types: typesOf(schema, inputSchema),
    itemTypes: typesOf(schema.items, inputSchema),
    isRequired: required.includes(key),
    schema,
  }));
}
