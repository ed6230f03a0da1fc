// Loading Ajv and compiling one schema take longer than Node takes to start. Most schemas use only
// the keywords below, and then Ajv is needed only to say what is wrong with a value.
import { isPlainObject } from "../json/json-value.js";

type Test = (value: unknown) => boolean;
type Fields = Record<string, unknown>;
/** The test for a keyword's setting, or undefined if the setting is not a plain one. */
type Keyword = (setting: unknown, schema: Fields) => Test | undefined;

const isString = (value: unknown): value is string => typeof value === "string";
const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isScalar = (value: unknown): value is unknown =>
  value === null || typeof value === "boolean" || isString(value) || isNumber(value);
const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  new Date(`${text}T00:00:00Z`).getUTCDate() === Number(text.slice(8));
const isOwnName = (name: unknown): name is string => isString(name) && !(name in Object.prototype);
const isSetOf = <Item>(list: unknown, is: (item: unknown) => item is Item): list is Item[] =>
  Array.isArray(list) && new Set(list).size === list.length && [...new Set(list)].every(is);
const fieldOf = (fields: Fields, name: string): unknown =>
  Object.hasOwn(fields, name) ? fields[name] : undefined;

const TYPES = new Map<unknown, Test>([
  ["string", isString],
  ["number", isNumber],
  ["integer", Number.isInteger],
  ["boolean", (value) => typeof value === "boolean"],
  ["null", (value) => value === null],
  ["array", Array.isArray],
  ["object", isRecord],
]);

/** A keyword says nothing about a value of another type. */
const forEvery =
  <Value>(is: (value: unknown) => value is Value, test: (value: Value) => boolean): Test =>
  (value) =>
    !is(value) || test(value);

const bound =
  <Value>(
    is: (value: unknown) => value is Value,
    holds: (value: Value, limit: number) => boolean,
  ): Keyword =>
  (limit) =>
    isNumber(limit) ? forEvery(is, (value) => holds(value, limit)) : undefined;

const note =
  (is: Test): Keyword =>
  (setting) =>
    is(setting) ? () => true : undefined;

const KEYWORDS = new Map<string, Keyword>(
  Object.entries<Keyword>({
    title: note(isString),
    description: note(isString),
    default: note(isScalar),
    minimum: bound(isNumber, (value, limit) => value >= limit),
    maximum: bound(isNumber, (value, limit) => value <= limit),
    exclusiveMinimum: bound(isNumber, (value, limit) => value > limit),
    minItems: (least) =>
      isNumber(least) && Number.isInteger(least) && least >= 0
        ? forEvery(Array.isArray, (items) => items.length >= least)
        : undefined,
    format: (name) => (name === "date" ? forEvery(isString, isDate) : undefined),
    pattern(source) {
      try {
        const pattern = isString(source) ? new RegExp(source, "u") : undefined;
        return pattern && forEvery(isString, (text) => pattern.test(text));
      } catch {
        return undefined;
      }
    },
    type(names) {
      const list = isString(names) ? [names] : names;
      const tests = isSetOf(list, isString) ? list.map((name) => TYPES.get(name)) : [];
      if (tests.length === 0 || tests.includes(undefined)) return undefined;
      return (value) => tests.some((test) => test?.(value));
    },
    enum(values) {
      if (!isSetOf(values, isScalar) || values.length === 0) return undefined;
      return (value) => values.includes(value);
    },
    items(schema) {
      const test = plainTest(schema);
      return test && forEvery(Array.isArray, (items) => items.findIndex((item) => !test(item)) < 0);
    },
    required(names) {
      if (!isSetOf(names, isOwnName)) return undefined;
      return forEvery(isRecord, (fields) =>
        names.every((name) => fieldOf(fields, name) !== undefined),
      );
    },
    properties(schemas) {
      if (!isPlainObject(schemas)) return undefined;
      const tests = Object.keys(schemas).map((name) => ({ name, test: plainTest(schemas[name]) }));
      if (!tests.every(({ name, test }) => test && isOwnName(name))) return undefined;
      return forEvery(isRecord, (fields) =>
        tests.every(
          ({ name, test }) => fieldOf(fields, name) === undefined || test?.(fields[name]),
        ),
      );
    },
    additionalProperties(allowed, { properties = {} }) {
      if (allowed !== false || !isPlainObject(properties)) return undefined;
      return forEvery(isRecord, (fields) =>
        Object.keys(fields).every((name) => Object.hasOwn(properties, name)),
      );
    },
  }),
);

/** Ajv's verdict on JSON values, if the schema is valid and has only plain keywords. */
export function plainTest(schema: unknown): Test | undefined {
  if (!isPlainObject(schema)) return undefined;
  const tests = Object.keys(schema).map((name) => KEYWORDS.get(name)?.(schema[name], schema));
  if (tests.includes(undefined)) return undefined;
  return (value) => tests.every((test) => test?.(value));
}
