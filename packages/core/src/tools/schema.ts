import type { JsonSchema } from "../contracts.js";

/** Plain JSON Schema that also tells the compiler which values it accepts. */
export type Schema<Value> = JsonSchema & { readonly "~value"?: Value };
export type Infer<S> = S extends { readonly "~value"?: infer Value } ? Value : never;

type Fields = Record<string, Schema<unknown>>;
type Flatten<T> = { [Key in keyof T]: T[Key] } & {};
type ObjectOf<Required extends Fields, Optional extends Fields> = Flatten<
  { [Key in keyof Required]: Infer<Required[Key]> } & {
    [Key in keyof Optional]?: Infer<Optional[Key]>;
  }
>;

function described(base: JsonSchema, description?: string, keywords?: JsonSchema): JsonSchema {
  return { ...base, ...(description ? { description } : {}), ...keywords };
}

export function string(description?: string, keywords?: JsonSchema): Schema<string> {
  return described({ type: "string" }, description, keywords);
}

export function number(description?: string, keywords?: JsonSchema): Schema<number> {
  return described({ type: "number" }, description, keywords);
}

export function integer(description?: string, keywords?: JsonSchema): Schema<number> {
  return described({ type: "integer" }, description, keywords);
}

export function boolean(description?: string): Schema<boolean> {
  return described({ type: "boolean" }, description);
}

/** One of a fixed list of strings. */
export function choice<const Value extends string>(
  values: readonly Value[],
  description?: string,
): Schema<Value> {
  return described({ type: "string", enum: [...values] }, description);
}

export function array<Item>(
  items: Schema<Item>,
  description?: string,
  keywords?: JsonSchema,
): Schema<Item[]> {
  return described({ type: "array", items }, description, keywords);
}

export function nullable<Value>(schema: Schema<Value>): Schema<Value | null> {
  if (schema.type === undefined || "const" in schema) return { anyOf: [schema, { type: "null" }] };
  if ([schema.type].flat().includes("null")) return schema;
  const values = Array.isArray(schema.enum) ? { enum: [...(schema.enum as unknown[]), null] } : {};
  return { ...schema, type: [schema.type, "null"].flat(), ...values };
}

/** An object with the first argument's fields, any of the second's, and no others. */
export function object<Required extends Fields = {}, Optional extends Fields = {}>(
  required?: Required,
  optional?: Optional,
  keywords?: JsonSchema,
): Schema<ObjectOf<NoInfer<Required>, NoInfer<Optional>>> {
  const names = Object.keys(required ?? {});
  return {
    type: "object",
    properties: { ...required, ...optional },
    ...(names.length > 0 ? { required: names } : {}),
    additionalProperties: false,
    ...keywords,
  };
}
