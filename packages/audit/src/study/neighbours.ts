import { isPlainObject } from "@burn0/silo-core/internal";
import { type Random, sample } from "../random.js";
import { isDate } from "./vocabulary.js";

const LONGEST_VALUE = 80;
const MOST_GROUPS = 4;

/** Whether an object's keys are data, such as ids, and not the names of fields. */
function isMap(entries: [string, unknown][]): boolean {
  if (entries.every(([key]) => /\d/.test(key))) return true;
  const shapes = entries.map(([, row]) =>
    isPlainObject(row) ? Object.keys(row).join() : typeof row,
  );
  return shapes[0] !== "string" && shapes.every((shape) => shape === shapes[0]);
}

/**
 * The values that stand side by side anywhere in a world: the keys of one map, the items of one
 * list, one field of a list's records. A tool that refuses a stranger's card may take the same
 * customer's other card, so these make the wrong values that are most likely to be accepted.
 */
export class Neighbours {
  readonly #groups = new Map<string, string[][]>();
  readonly #keys = new Set<string>();

  constructor(world: object) {
    for (const part of Object.values(world)) this.#visit(part);
  }

  #visit(value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    const children: unknown[] = Object.values(value);
    if (Array.isArray(value)) {
      this.#add(children);
      const rows = children.filter(isPlainObject);
      for (const field of Object.keys(rows[0] ?? {})) this.#add(rows.map((row) => row[field]));
    } else if (isMap(Object.entries(value))) {
      for (const key of this.#add(Object.keys(value))) this.#keys.add(key);
    }
    for (const child of children) this.#visit(child);
  }

  #add(values: unknown[]): string[] {
    const group = [...new Set(values)].filter(
      (value): value is string =>
        typeof value === "string" &&
        value !== "" &&
        value.length <= LONGEST_VALUE &&
        !isDate(value),
    );
    for (const value of group.length > 1 ? group : []) {
      const groups = this.#groups.get(value) ?? [];
      this.#groups.set(value, groups);
      // The last place is for the newest, so that many lists do not crowd out a later map.
      groups[Math.min(groups.length, MOST_GROUPS - 1)] = group;
    }
    return group;
  }

  isKey(value: string): boolean {
    return this.#keys.has(value);
  }

  /** Up to `count` from each group that holds the value, the smallest group first. */
  of(value: string, count: number, random: Random): string[] {
    const groups = (this.#groups.get(value) ?? []).toSorted((a, b) => a.length - b.length);
    const drawn = groups.flatMap((group) => sample(group, count + 1, random));
    return [...new Set(drawn)].filter((other) => other !== value);
  }
}
