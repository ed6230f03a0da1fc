import type { JsonSchema } from "../contracts.js";
import { messageOf } from "../errors/describe-thrown.js";
import { SiloError } from "../errors/silo-error.js";
import { isPlainObject } from "../json/json-value.js";
import { jsonSchemaOf, type StandardSchema } from "./standard-schema.js";

/** On a JSON Schema that was made from a Standard Schema. Another copy of core finds it too. */
const SOURCE = Symbol.for("silo.standard-schema");

const KEYWORDS =
  /^(\$.*|x-.*|type|title|description|required|default|examples|(an|on|al)[a-z]Of|not|if|definitions|dependen.*|propertyNames|.*[pP]roperties)$/;

const offered = new WeakMap<object, JsonSchema>();

// What z.toJSONSchema returns is plain JSON Schema, though it has a hidden "~standard".
const isStandard = (value: unknown): value is StandardSchema =>
  isPlainObject(value)
    ? Object.prototype.propertyIsEnumerable.call(value, "~standard")
    : "~standard" in Object(value);

function holdsStandard(schema: JsonSchema): boolean {
  const seen = new Set<object>([schema]);
  for (const holder of seen) {
    for (const value of Object.values(holder)) {
      if (typeof value !== "object" && typeof value !== "function") continue;
      if (isStandard(value)) return true;
      if (value) seen.add(value as object);
    }
  }
  return false;
}

function convert(given: unknown): JsonSchema {
  if (given === undefined)
    throw new Error("it is missing. For a tool with no input, give object({})");
  if (isStandard(given)) {
    const json = jsonSchemaOf(given);
    if ((json.type ?? "object") !== "object") throw new Error("it must describe an object");
    return Object.defineProperty({ ...json, type: "object" }, SOURCE, { value: given });
  }
  if (!isPlainObject(given)) {
    throw new Error("it is not an object of JSON Schema, nor a Standard Schema such as zod's");
  }
  if (holdsStandard(given)) {
    throw new Error("it holds a zod or other Standard Schema. Make all of it one: z.object({ … })");
  }
  const names = Object.keys(given);
  if (names.length > 0 && !names.some((name) => KEYWORDS.test(name))) {
    throw new Error("it lists fields, and is no schema. Wrap them in object({ … })");
  }
  return given;
}

/** A tool's schema as JSON Schema. What is no schema would check nothing, so it is refused. */
export function offeredSchema(tool: { name: string; inputSchema: unknown }): JsonSchema {
  const given = tool.inputSchema as object;
  let schema = offered.get(given);
  if (schema) return schema;
  try {
    schema = convert(given);
  } catch (cause) {
    const message = `The inputSchema of tool "${tool.name}" cannot be used: ${messageOf(cause)}.`;
    throw new SiloError("invalid_schema", message, { cause });
  }
  offered.set(given, schema).set(schema, schema);
  return schema;
}

/** The Standard Schema that an offered schema was made from, which is the one to enforce. */
export const sourceOf = (schema: JsonSchema): StandardSchema | undefined =>
  Reflect.get(schema, SOURCE) as StandardSchema | undefined;
