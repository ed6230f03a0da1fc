/** What a reply commits to, or why it commits to nothing. */
export type Reading<Value> =
  | { value: Value; reason?: undefined }
  | { value: undefined; reason: string };

/** A name or id, or a list of aliases for one thing. The first alias is the one reported. */
export type Candidate = string | readonly string[];

/** No answer needs more, and the cap bounds the memory that a huge reply can take. */
export const MAX_MENTIONS = 50_000;

export function unread(reason: string): Reading<never> {
  return { value: undefined, reason };
}

/** The distinct values, cut short for a check's detail. */
export function listed(values: readonly (string | number)[], joint = ", "): string {
  const distinct = [...new Set(values)];
  const more = distinct.length > 8 ? ` and ${distinct.length - 8} more` : "";
  return distinct.slice(0, 8).join(joint) + more;
}

/** The items with the highest score, in their order. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => scores[index] === top);
}
