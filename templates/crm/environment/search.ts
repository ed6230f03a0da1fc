/** How many leads one call lists. They are the one kind of record that comes by the thousand. */
export const PAGE_SIZE = 50;

export function sameText(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** Whether any of the texts holds the query, in any case. Without a query, everything matches. */
export function mentions(query: string | undefined, ...texts: string[]): boolean {
  const wanted = query?.trim().toLowerCase() ?? "";
  return texts.some((text) => text.toLowerCase().includes(wanted));
}

/** The rows that have each filter's value. A filter that the agent left out matches all rows. */
export function where<Row>(rows: Row[], filters: NoInfer<Partial<Row>>): Row[] {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined);
  return rows.filter((row) => given.every(([field, value]) => row[field as keyof Row] === value));
}
