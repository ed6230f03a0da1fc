/** How many entries of a long list or collection go into one piece. */
const BATCH = 500;
/** How far down such a collection is looked for. */
const DEPTH = 3;

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function holdsMany(value: unknown, depth: number): value is Record<string, unknown> {
  if (!isContainer(value)) return false;
  const items = Array.isArray(value) ? value : Object.values(value);
  return items.length > BATCH || (depth > 0 && items.some((item) => holdsMany(item, depth - 1)));
}

/**
 * The text that `JSON.stringify` makes of plain data, in pieces. Made whole, a large world's text
 * takes three times its size in memory on its way to the disk.
 */
export function* jsonPieces(value: unknown, depth = DEPTH): Generator<string> {
  if (depth < 0 || !holdsMany(value, depth)) return yield JSON.stringify(value) ?? "null";
  const isList = Array.isArray(value);
  const entries = isList ? value.map((_, at) => String(at)) : Object.keys(value);
  const keys = entries.filter((key) => isList || value[key] !== undefined);
  const labelOf = (key: string): string => (isList ? "" : `${JSON.stringify(key)}:`);
  const textOf = (key: string): string => labelOf(key) + (JSON.stringify(value[key]) ?? "null");
  const step = entries.length > BATCH ? BATCH : 1;
  yield isList ? "[" : "{";
  for (let at = 0; at < keys.length; at += step) {
    if (at > 0) yield ",";
    const key = keys[at] as string;
    if (step > 1)
      yield keys
        .slice(at, at + step)
        .map(textOf)
        .join();
    else {
      yield labelOf(key);
      yield* jsonPieces(value[key], depth - 1);
    }
  }
  yield isList ? "]" : "}";
}
