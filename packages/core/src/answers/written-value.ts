import type { JsonSchema } from "../contracts.js";
import { copyJson } from "../json/copy-json.js";
import { isPlainObject, type JsonValue } from "../json/json-value.js";

const FENCED = /^```\w*\s([^]*)```$/;
const WRAPPED =
  /^(?:\*(.+)\*|__(.+)__|_(.+)_|"([^"]*)"|'([^']*)'|“(.*)”|<([^<>]*)>|\$?\\boxed\{(.*)\}\$?)$/;
const BULLET = /^\s*(?:[-*•]|\d{1,3}[.)])\s+/;
const CURRENCY = "(?:[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|JPY|CAD|AUD|CHF|INR|CNY)";
const NUMBER = new RegExp(
  `^([-+]?)(?:${CURRENCY} ?)?(-?)((?:[1-9]\\d{0,2}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?|\\.\\d+)(?: ?(?:%|${CURRENCY}))?(?: (\\p{L}+))?$`,
  "u",
);
const BOOLEANS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));
const NOTHING = /^(?:none|null)$/i;

/** The JSON in a text, fenced or not, as a list of one value or of none. */
export function jsonIn(text: string): JsonValue[] {
  try {
    // The copy refuses what no output could hold, such as nesting without end.
    return [copyJson(JSON.parse(FENCED.exec(text)?.[1] ?? text), { strict: true })];
  } catch {
    return [];
  }
}

/** Without the emphasis, quotes and ticks around it. */
function bare(text: string): string {
  const plain = text.replace(/\*\*|`|[✅✓✔]\uFE0F?/g, "").trim();
  const wrapped = WRAPPED.exec(plain.replace(/(?<=[*_"'”}$])\.$/, ""));
  return wrapped?.slice(1).join("").trim() ?? plain;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const keyOf = (text: string): string => text.toLowerCase().replace(/(?<=\S)[\s_-]+/g, "");
const schemaOf = (value: unknown): JsonSchema => (isPlainObject(value) ? value : {});

function numberIn(text: string, { title, description }: JsonSchema): number[] {
  const match = NUMBER.exec(text.replace("−", "-").replace("\\$", "$"));
  if (!match) return [];
  const [, sign, innerSign, digits = "", unit] = match;
  // A word such as "million" changes the value, so only one that the schema uses is taken as a unit.
  const units = wordsOf([title, description].join(" ")).map((word) => word.replace(/s$/, ""));
  if (unit && !units.includes(unit.toLowerCase().replace(/s$/, ""))) return [];
  const value = Number(digits.replaceAll(",", ""));
  return [sign === "-" || innerSign ? 0 - value : value];
}

/** Each part's first reading, or nothing if a part has none. */
function everyOne(readings: JsonValue[][]): JsonValue[] | undefined {
  return readings.every((each) => each.length > 0) ? readings.map((each) => each[0]!) : undefined;
}

function listsIn(text: string, schema: JsonSchema): JsonValue[] {
  if (NOTHING.test(text)) return [[]];
  const items = schemaOf(schema.items);
  const inner = text.replace(/^\[(.*)\]$/, "$1");
  const isOneNumber = numberIn(inner, items).length > 0;
  const separator = [/\n/, /; ?/, /, /].find((mark) => mark.test(inner)) ?? /,/;
  const parts = (isOneNumber ? [inner] : inner.split(separator)).map((part) =>
    part.replace(BULLET, ""),
  );
  const last = separator.source === "\\n" ? undefined : parts.at(-1)?.split(/(?:^| )(?:and|&) /);
  const splits = last ? [[...parts.slice(0, -1), ...last.filter(Boolean)], parts] : [parts];
  return splits.flatMap((split) => {
    const list = everyOne(split.map((part) => readingsOf(part, items)));
    return list ? [list] : [];
  });
}

function objectIn(text: string, schema: JsonSchema): JsonValue[] {
  const properties = schemaOf(schema.properties);
  const names = new Map(Object.keys(properties).map((name) => [keyOf(name), name]));
  const fields = text
    .replace(/^\{(.*)\}$/, "$1")
    .split(/\n|[,;] (?=[\w" -]{1,80}[:=])/)
    .map((field) => /^([^:=]+)[:=](.*)$/.exec(field.replace(BULLET, "")) ?? []);
  const keys = fields.map(([, key = ""]) => names.get(keyOf(bare(key))));
  if (keys.includes(undefined) || new Set(keys).size < keys.length) return [];
  const values = everyOne(
    fields.map(([, , value = ""], at) => readingsOf(value, schemaOf(properties[keys[at]!]))),
  );
  return values ? [Object.fromEntries(values.map((value, at) => [keys[at]!, value]))] : [];
}

/** What a text may mean under a schema, as people write values. The likeliest comes first. */
export function readingsOf(written: string, schema: JsonSchema): JsonValue[] {
  const whole = bare(written);
  const text = whole.replace(/[.!]$/, "");
  if (!text) return [];
  const branches = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(branches)) {
    const all = branches.flatMap((branch) => readingsOf(written, schemaOf(branch)));
    return all.sort((a, b) => Number(typeof a === "string") - Number(typeof b === "string"));
  }
  const options = "const" in schema ? [schema.const] : schema.enum;
  if (Array.isArray(options)) {
    const values = options as JsonValue[];
    if (values.includes(text)) return [text];
    const meant = [keyOf(text), keyOf(whole), ...readingsOf(text, {})];
    return values.filter((value) =>
      meant.includes(typeof value === "string" ? keyOf(value) : value),
    );
  }
  const types = [schema.type ?? []].flat();
  const allows = (type: string): boolean => types.length === 0 || types.includes(type);
  const flag = BOOLEANS.get(text.toLowerCase());
  return [
    ...(allows("number") || allows("integer") ? numberIn(text, schema) : []),
    ...(allows("boolean") && flag !== undefined ? [flag] : []),
    ...(allows("null") && NOTHING.test(text) ? [null] : []),
    ...(types.includes("array") ? listsIn(text, schema) : []),
    ...(types.includes("object") ? objectIn(text, schema) : []),
    ...(allows("string") ? [text] : []),
  ];
}
