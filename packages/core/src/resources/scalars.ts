/** The part of JSON Schema that imported schemas are reduced to. */
export type Shape = {
  $ref?: string;
  anyOf?: Shape[];
  type?: string | string[];
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: boolean | Shape;
  items?: Shape;
  minItems?: number;
  maxItems?: number;
  enum?: unknown[];
  format?: string;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  default?: unknown;
  examples?: unknown[];
  description?: string;
  readOnly?: boolean;
  writeOnly?: boolean;
};

const URI: [RegExp, string] = [/^[a-z][a-z\d+.-]*:[^\s{}<>"|\\^]+$/i, "https://example.com/"];

/** How each format looks, and a value of it. */
const FORMATS = new Map<string | undefined, [RegExp, string]>([
  [
    "date-time",
    [/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d(:?\d\d)?)$/i, "2026-01-05T09:00:00Z"],
  ],
  ["date", [/^\d{4}-\d\d-\d\d$/, "2026-01-05"]],
  ["time", [/^\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d(:?\d\d)?)$/i, "09:00:00Z"]],
  ["duration", [/^P\w+$/, "PT1H"]],
  ["uuid", [/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i, "00000000-0000-4000-8000-000000000000"]],
  ["email", [/^[^\s@]+@[^\s@.]+\.[^\s@]+$/, "someone@example.com"]],
  ["hostname", [/^[\w.-]+$/, "example.com"]],
  ["ipv4", [/^\d+(\.\d+){3}$/, "192.0.2.1"]],
  ["ipv6", [/^[\da-f.]*:[\da-f:.]+$/i, "2001:db8::1"]],
  ["byte", [/^([\w+/]{4})*([\w+/]{2}==|[\w+/]{3}=)?$/, "dGV4dA=="]],
  ["uri", URI],
  ["url", URI],
]);

export const isKnownFormat = (format: string): boolean => FORMATS.has(format);

export const typesOf = ({ type = [] }: Shape): string[] => [type].flat();

function fitsText(text: string, shape: Shape): boolean {
  const { minLength = 0, maxLength = Infinity, pattern, format } = shape;
  if (text.length < minLength || text.length > maxLength) return false;
  if (FORMATS.get(format)?.[0].test(text) === false) return false;
  return pattern === undefined || new RegExp(pattern, "u").test(text);
}

function fitsNumber(number: number, shape: Shape): boolean {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity } = shape;
  const { maximum = Infinity, exclusiveMaximum = Infinity } = shape;
  return (
    number >= minimum && number > exclusiveMinimum && number <= maximum && number < exclusiveMaximum
  );
}

export function fitsScalar(value: unknown, shape: Shape): boolean {
  const types = typesOf(shape);
  const allows = (type: string): boolean => types.length === 0 || types.includes(type);
  if (shape.enum && !shape.enum.includes(value)) return false;
  if (typeof value === "string") return allows("string") && fitsText(value, shape);
  if (typeof value === "number") {
    const isAllowed = allows("number") || (allows("integer") && Number.isInteger(value));
    return isAllowed && fitsNumber(value, shape);
  }
  return value === null ? allows("null") : typeof value === "boolean" && allows("boolean");
}

export function sampleScalar(shape: Shape): unknown {
  const { minLength = 0, maxLength, minimum, maximum, exclusiveMinimum = 0 } = shape;
  const text = "text".padEnd(Math.min(minLength, 10_000), "x").slice(0, maxLength);
  const numbers = [0, minimum, exclusiveMinimum + 1, maximum, 0.5, -1];
  const stated = [shape.default, ...(shape.examples ?? []), ...(shape.enum ?? [])];
  const candidates = [...stated, FORMATS.get(shape.format)?.[1], text, ...numbers, false];
  const found = candidates.find((value) => value !== null && fitsScalar(value, shape));
  return found ?? (typesOf(shape)[0] === "string" ? text : null);
}
