import { type Shape, typesOf } from "@burn0/silo-core/internal";
import { call, code, indent, keyOf, literal, quote, remark } from "./code.js";

export const BUILDERS = [
  "array",
  "boolean",
  "choice",
  "integer",
  "nullable",
  "number",
  "object",
  "string",
];

const mapFields = (fields: [string, Shape][]): Record<string, unknown> =>
  Object.fromEntries(fields.map(([name, field]) => [name, code(writeSchema(field))]));

function writeObject({
  properties = {},
  required = [],
  additionalProperties,
  ...rest
}: Shape): string {
  const fields = Object.entries(properties);
  const others =
    typeof additionalProperties === "object"
      ? code(writeSchema(additionalProperties))
      : additionalProperties || undefined;
  const keywords = literal({ description: rest.description, additionalProperties: others });
  const items = [
    literal(mapFields(fields.filter(([name]) => required.includes(name)))),
    literal(mapFields(fields.filter(([name]) => !required.includes(name)))),
    keywords === "{ additionalProperties: true }" ? "open" : keywords,
  ];
  return call("object", ...items.slice(0, items.findLastIndex((item) => item !== "{}") + 1));
}

/** An input's schema, written with the builders that give the input its type. */
export function writeSchema(shape: Shape): string {
  const { type: _type, examples: _examples, description, items, anyOf, ...keywords } = shape;
  const types = typesOf(shape).filter((type) => type !== "null");
  const [type = ""] = types;
  if (anyOf)
    return literal({ description, anyOf: anyOf.map((choice) => code(writeSchema(choice))) });
  if (types.length !== 1) {
    return literal({ type: shape.type, description, enum: shape.enum, items: items && {} });
  }
  if (typesOf(shape).includes("null")) {
    const values = shape.enum?.filter((value) => value !== null);
    return call(
      "nullable",
      writeSchema({ ...shape, type, enum: values?.length ? values : undefined }),
    );
  }
  if (type === "object") return writeObject(shape);

  const text = description === undefined ? [] : [quote(description)];
  if (type === "boolean") return call("boolean", ...text);
  if (type === "string" && shape.enum) return call("choice", literal(shape.enum), ...text);
  const extra = literal({ ...keywords, required: undefined });
  const rest = extra === "{}" ? text : [text[0] ?? '""', extra];
  return type === "array" ? call("array", writeSchema(items ?? {}), ...rest) : call(type, ...rest);
}

function writeFields({ properties = {}, required = [], additionalProperties }: Shape): string {
  const lines = Object.entries(properties).map(([name, field]) => {
    const note = field.description ? `/** ${remark(field.description)} */\n` : "";
    return `${note}${keyOf(name)}${required.includes(name) ? "" : "?"}: ${writeType(field)};`;
  });
  if (lines.length > 0) return `{\n${indent(lines.join("\n"))}\n}`;
  const inner =
    typeof additionalProperties === "object" ? writeType(additionalProperties) : "unknown";
  return `{ [key: string]: ${inner} }`;
}

/** A shape as a TypeScript type. */
export function writeType(shape: Shape): string {
  if (shape.$ref !== undefined) return shape.$ref;
  const each = (type: string): string => {
    if (type === "object") return writeFields(shape);
    if (type !== "array") return type === "integer" ? "number" : type;
    const item = writeType(shape.items ?? {});
    return /^\w+$/.test(item) ? `${item}[]` : `Array<${item}>`;
  };
  const choices =
    shape.anyOf?.map(writeType) ?? shape.enum?.map(literal) ?? typesOf(shape).map(each);
  return choices.length === 0 || choices.includes("unknown")
    ? "unknown"
    : [...new Set(choices)].join(" | ");
}
