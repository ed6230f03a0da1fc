import type { JsonSchema } from "@burn0/silo-core";
import { branchesOf, fieldSchemas, isPlainObject, itemSchemas } from "@burn0/silo-core/internal";

const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const BOOLEANS = new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

const choicesOf = (schema: JsonSchema): unknown[] | undefined =>
  "const" in schema ? [schema.const] : Array.isArray(schema.enum) ? schema.enum : undefined;

function typesOf(schema: JsonSchema): unknown[] {
  if (schema.type !== undefined) return [schema.type].flat();
  if ("items" in schema) return ["array"];
  if ("properties" in schema) return ["object"];
  return (choicesOf(schema) ?? []).map((choice) => (choice === null ? "null" : typeof choice));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function fromText(text: string, branches: JsonSchema[], root: JsonSchema): unknown {
  const types = new Set(branches.flatMap(typesOf));
  const takesText = (schema: JsonSchema): boolean =>
    typesOf(schema).includes("string") && (choicesOf(schema)?.includes(text) ?? true);
  if (types.size === 0 || branches.some(takesText)) return text;
  if (text === "" || (text === "null" && types.has("null"))) return null;
  if ((types.has("number") || types.has("integer")) && NUMBER.test(text)) {
    const isExact = !/^-?\d+$/.test(text) || Number.isSafeInteger(Number(text));
    if (isExact && Number.isFinite(Number(text))) return Number(text);
  }
  const truth = types.has("boolean") ? BOOLEANS.get(text.toLowerCase()) : undefined;
  if (truth !== undefined) return truth;
  const json = parseJson(text);
  if (types.has("object") && isPlainObject(json)) return json;
  if (!types.has("array")) return text;
  if (Array.isArray(json)) return json;
  // Lists of lists are not split again, since a schema may be its own item.
  const flat = (index: number): JsonSchema[] =>
    branchesOf(itemSchemas(branches, index), root).filter(
      (item) => !typesOf(item).includes("array"),
    );
  return text.split(",").map((item, index) => fromText(item, flat(index), root));
}

/**
 * Gives the text of a path, query, header or form the types that its schemas ask for. What cannot
 * be read as asked stays text, for the tool's validation to refuse.
 */
export function coerce(value: unknown, schemas: readonly unknown[], root: JsonSchema): unknown {
  const branches = branchesOf(schemas, root);
  if (typeof value === "string") return fromText(value, branches, root);
  const entries = Object.entries(value as object);
  const types = branches.flatMap(typesOf);
  const isNumbered = entries.length > 0 && entries.every(([key]) => /^\d+$/.test(key));
  const wantsList = types.includes("array") || (types.length === 0 && entries[0]?.[0] === "0");
  if (Array.isArray(value) || (isNumbered && wantsList)) {
    return entries.map(([, item], index) => coerce(item, itemSchemas(branches, index), root));
  }
  const others = branches.map(({ additionalProperties }) => additionalProperties);
  return Object.fromEntries(
    entries.map(([name, field]) => {
      const declared = fieldSchemas(branches, name);
      return [name, coerce(field, declared.length > 0 ? declared : others, root)];
    }),
  );
}
