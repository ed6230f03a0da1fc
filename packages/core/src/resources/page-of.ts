import { toolError } from "../errors/tool-error.js";
import { isPlainObject } from "../json/json-value.js";

/** Each value may come straight from a tool's input. One that is undefined is not applied. */
export type ListQuery = {
  /** For each field: its value, a list of values, or bounds such as `{ gte: 5 }`. */
  where?: Record<string, unknown>;
  /** Comparisons joined by AND, such as `Status=="PAID" AND Total>5` or `name eq 'Ada'`. */
  filter?: unknown;
  /** Text that one of the record's own text fields holds, in any case. */
  search?: unknown;
  /** A field, as `name`, `-name` or `name desc`. */
  sort?: unknown;
  limit?: unknown;
  offset?: unknown;
  /** Counted from `firstPage`, which is 1 unless given. */
  page?: unknown;
  firstPage?: number;
  /** The id of the record that the page follows, or that it comes before. */
  after?: unknown;
  before?: unknown;
};

export type Page<Row> = {
  items: Row[];
  /** How many records match, on all pages. */
  total: number;
  hasMore: boolean;
  /** The `after` that gives the next page, or null on the last. */
  next: string | null;
  offset: number;
  limit: number;
  number: number;
  pages: number;
};

const PAGE_SIZE = 100;

const isGiven = (value: unknown): boolean => value !== undefined && value !== null && value !== "";

export const textOf = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value) ?? "");

const fieldOf = (row: unknown, path: string): unknown =>
  isPlainObject(row) && Object.hasOwn(row, path)
    ? row[path]
    : path.split(".").reduce((at, name) => (isPlainObject(at) ? at[name] : undefined), row);

function compare(a: unknown, b: unknown): number {
  if (typeof a === "number" && !Number.isNaN(Number(b))) return a - Number(b);
  return Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b));
}

const COMPARISONS: [names: string[], holds: (order: number) => boolean][] = [
  [["eq", "=", "=="], (order) => order === 0],
  [["ne", "!="], (order) => order !== 0],
  [["gt", ">"], (order) => order > 0],
  [["gte", "ge", ">="], (order) => order >= 0],
  [["lt", "<"], (order) => order < 0],
  [["lte", "le", "<="], (order) => order <= 0],
];

function matches(value: unknown, wanted: unknown): boolean {
  if (Array.isArray(wanted)) return wanted.some((one) => matches(value, one));
  if (Array.isArray(value)) return value.some((one) => matches(one, wanted));
  // A flag that was never set is off.
  if (!isPlainObject(wanted))
    return compare(value ?? (wanted === false ? false : null), wanted) === 0;
  return Object.entries(wanted).every(([name, bound]) => {
    const holds = COMPARISONS.find(([names]) => names.includes(name))?.[1];
    if (!holds) return matches(fieldOf(value, name), bound);
    return !isGiven(bound) || (isGiven(value) ? holds(compare(value, bound)) : holds(NaN));
  });
}

const CLAUSE =
  /\s*([\w./]+)(?:\s*(==?|!=|[<>]=?)\s*|\s+(eq|ne|[gl][te])\s+)(?:guid\()?(?:"([^"]*)"|'([^']*)'|([\w.:-]+))\)?\s*(?:and\s|&&|$)/giy;

/** A filter that is ignored would give wrong records without a word, so it is refused. */
function readFilter(filter: string): [string, unknown][] {
  const clauses = [...filter.matchAll(CLAUSE)];
  if (clauses.map(([text]) => text).join("") !== filter) {
    const message = `Cannot read the filter ${JSON.stringify(filter)}. Use comparisons such as Name=="Ada", joined by AND.`;
    throw toolError("invalid_input", message);
  }
  return clauses.map(([, field = "", sign, word = "", double, single, bare]) => [
    field.replaceAll("/", "."),
    { [sign ?? word.toLowerCase()]: double ?? single ?? bare },
  ]);
}

function select<Row extends object>(rows: Row[], query: ListQuery): Row[] {
  const conditions = Object.entries(query.where ?? {}).filter(([, wanted]) => isGiven(wanted));
  if (isGiven(query.filter)) conditions.push(...readFilter(textOf(query.filter)));
  const search = textOf(query.search ?? "").toLowerCase();
  const mentions = (value: unknown): boolean =>
    typeof value === "string" && value.toLowerCase().includes(search);
  const found = rows
    .filter((row) => conditions.every(([field, wanted]) => matches(fieldOf(row, field), wanted)))
    .filter((row) => search === "" || Object.values(row).some(mentions));

  const order = /^([-+]?)([\w.]+)[ :]?(desc)?/i.exec(textOf([query.sort].flat()[0] ?? ""));
  if (!order) return found;
  const [, sign, field = "", descending] = order;
  if (/^desc(ending)?$/i.test(field)) return found.reverse();
  const direction = sign === "-" || descending ? -1 : 1;
  return found.sort((a, b) => direction * compare(fieldOf(a, field), fieldOf(b, field)));
}

function wholeNumber(name: string, value: unknown): number | undefined {
  if (!isGiven(value)) return undefined;
  if (/^\d+$/.test(textOf(value))) return Number(value);
  throw toolError("invalid_input", `The ${name} must be a whole number, not ${textOf(value)}.`);
}

/** Filters, sorts and cuts. `idOf` gives what a cursor holds. */
export function pageOf<Row extends object>(
  rows: Row[],
  query: ListQuery,
  idOf: (row: Row) => string,
): Page<Row> {
  const found = select(rows, query);
  const { firstPage = 1 } = query;
  const page = wholeNumber("page", query.page);
  const whole = page === undefined ? Math.max(found.length, 1) : PAGE_SIZE;
  const limit = wholeNumber("limit", query.limit) || whole;
  const placeOf = (cursor: unknown): number => {
    const place = found.findIndex((row) => idOf(row) === textOf(cursor));
    if (place >= 0) return place;
    throw toolError("invalid_input", `No listed record has the id ${JSON.stringify(cursor)}.`);
  };

  const before = isGiven(query.before) ? placeOf(query.before) : undefined;
  let offset =
    wholeNumber("offset", query.offset) ?? Math.max((page ?? firstPage) - firstPage, 0) * limit;
  if (isGiven(query.after)) offset = placeOf(query.after) + 1;
  else if (before !== undefined) offset = Math.max(before - limit, 0);
  const items = found.slice(offset, Math.min(offset + limit, before ?? Infinity));
  const last = offset + items.length < found.length ? items.at(-1) : undefined;
  return {
    items,
    total: found.length,
    hasMore: before === undefined ? last !== undefined : offset > 0,
    next: last ? idOf(last) : null,
    offset,
    limit,
    number: Math.floor(offset / limit) + firstPage,
    pages: Math.ceil(found.length / limit),
  };
}
