import { fitsScalar, isKnownFormat, isPlainObject, type Shape } from "@burn0/silo-core/internal";
import { type Fields, listOf, textOf } from "../source.js";
import { textMatching } from "./text-matching.js";

const TYPES = ["object", "array", "string", "integer", "number", "boolean", "null"];
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems"] as const;
const BOUNDS = [
  ["minimum", "exclusiveMinimum"],
  ["maximum", "exclusiveMaximum"],
] as const;

export const isScalar = (value: unknown): boolean =>
  value === null || Number.isFinite(value) || ["string", "boolean"].includes(typeof value);

/** The first paragraph, on one line, without HTML. */
export function summaryOf(text: unknown, most: number): string {
  const [paragraph = ""] = textOf(text)
    .trim()
    .split(/\n\s*\n|<\/p>/);
  const line = paragraph
    .slice(0, most * 4)
    .replace(/<\/?(p|a|b|i|br|code|em|strong|ul|li)\b[^>]*>/g, "")
    .replace(/\s+/g, " ")
    .trim();
  return line.length > most ? `${line.slice(0, most - 1).replace(/\s\S*$/, "")}…` : line;
}

function typesIn(raw: Fields): string[] {
  const stated = [raw.type].flat().map((type) => (type === "file" ? "string" : textOf(type)));
  const types = TYPES.filter((type) => stated.includes(type));
  if (types.length > 0) return types;
  if (raw.properties || isPlainObject(raw.additionalProperties)) return ["object"];
  if (raw.items) return ["array"];
  const values = "const" in raw ? [raw.const] : listOf(raw.enum);
  return values.length > 0 && values.every((value) => typeof value === "string") ? ["string"] : [];
}

/** Files hold patterns in other languages' dialects, which JavaScript cannot compile. */
function isPattern(pattern: string): boolean {
  try {
    return new RegExp(pattern, "u").source !== "(?:)" && !/^\/.*\/\w*$/.test(pattern);
  } catch {
    return false;
  }
}

/** The keywords that hold no other schema, with each dialect's spelling made one. */
export function readKeywords(raw: Fields): Shape {
  const shape: Shape = {};
  const types = typesIn(raw);
  if (types.length > 0) shape.type = types.length === 1 ? types[0] : types;
  const description = summaryOf(raw.description, 240);
  if (description) shape.description = description;
  if (raw.readOnly === true) shape.readOnly = true;
  if (raw.writeOnly === true) shape.writeOnly = true;
  for (const name of COUNTS) {
    if (Number.isSafeInteger(raw[name]) && Number(raw[name]) >= 0) shape[name] = Number(raw[name]);
  }
  for (const [bound, exclusive] of BOUNDS) {
    if (Number.isFinite(raw[bound]))
      shape[raw[exclusive] === true ? exclusive : bound] = Number(raw[bound]);
    if (Number.isFinite(raw[exclusive])) shape[exclusive] = Number(raw[exclusive]);
  }
  if (Number.isFinite(raw.multipleOf) && Number(raw.multipleOf) > 0)
    shape.multipleOf = Number(raw.multipleOf);
  if (types.includes("string") || types.length === 0) {
    if (isKnownFormat(textOf(raw.format))) shape.format = textOf(raw.format);
    if (isPattern(textOf(raw.pattern))) shape.pattern = textOf(raw.pattern);
  }

  // YAML reads an unquoted 1 or true as such, even where the schema says that it is text.
  const asStated = (value: unknown): unknown =>
    shape.type === "string" && value !== null && isScalar(value) ? `${value as string}` : value;
  const fits = (value: unknown): boolean => isScalar(value) && fitsScalar(value, shape);
  const values = ("const" in raw ? [raw.const] : listOf(raw.enum)).map(asStated).filter(fits);
  if (values.length > 0) shape.enum = [...new Set(values)];
  if (fits(raw.default)) shape.default = raw.default;
  const made = shape.pattern && textMatching(shape.pattern, shape.minLength);
  const example = [asStated(raw.example), ...listOf(raw.examples), made].find((value) =>
    isScalar(value)
      ? value !== null && fits(value)
      : value !== undefined && !/^(string|integer|number|boolean)$/.test(types[0] ?? ""),
  );
  if (example !== undefined) shape.examples = [example];
  return shape;
}

/** The schema that an example implies, for a reply that has no other. */
export function shapeOfExample(value: unknown): Shape {
  if (Array.isArray(value)) return { type: "array", items: shapeOfExample(value[0]) };
  if (!isPlainObject(value)) return {};
  const fields = Object.entries(value).filter(([name]) => name !== "__proto__");
  const properties = Object.fromEntries(fields.map(([name, it]) => [name, shapeOfExample(it)]));
  return { type: "object", properties, additionalProperties: true };
}
