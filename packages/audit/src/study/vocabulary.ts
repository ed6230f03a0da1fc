import { type Random, sample } from "../random.js";
import type { Collection } from "./collections.js";

/** The values that one field takes across a collection, or the collection's ids. */
type Pool = { isIds: boolean; values: string[] };

const LONGEST_TERM = 80;
const shapeOf = (id: string): string => id.replace(/\d+/g, "0");

export const isDate = (text: string): boolean => /^\d{4}-\d\d-\d\d/.test(text);

/** The ids, names and other short strings of a world, each with those that could stand for it. */
export class Vocabulary {
  readonly pools: Pool[] = [];
  readonly #byValue = new Map<string, Pool>();
  readonly #byShape = new Map<string, Pool>();

  constructor(collections: Collection[]) {
    for (const { keyed, rows } of collections) {
      const ids = rows.filter((row) => keyed || typeof row.fields.id === "string");
      const pool = this.#add(true, new Set(ids.map(({ id }) => id)));
      for (const id of pool.values) this.#byShape.set(shapeOf(id), pool);
    }
    const fields = new Map<string, Set<string>>();
    const visit = (value: unknown, field: string, within: string): void => {
      if (typeof value === "string") {
        if (value === "" || value.length > LONGEST_TERM) return;
        const key = `${within}.${field}`;
        fields.set(key, (fields.get(key) ?? new Set<string>()).add(value));
      } else if (Array.isArray(value)) {
        for (const item of value) visit(item, field, within);
      } else if (typeof value === "object" && value !== null) {
        for (const [name, child] of Object.entries(value)) visit(child, name, within);
      }
    };
    for (const { name, rows } of collections) for (const row of rows) visit(row.fields, "", name);
    for (const values of fields.values()) this.#add(false, values);
  }

  #add(isIds: boolean, values: Set<string>): Pool {
    const pool = { isIds, values: [...values] };
    this.pools.push(pool);
    for (const value of values) {
      const known = this.#byValue.get(value);
      const better = !known || (!known.isIds && known.values.length < values.size);
      if (better) this.#byValue.set(value, pool);
    }
    return pool;
  }

  /** An id that a tool has just made belongs with those that look like it. */
  #poolOf(value: string): Pool | undefined {
    const mayBeMade = /\d/.test(value) && /\p{L}/u.test(value);
    return this.#byValue.get(value) ?? (mayBeMade ? this.#byShape.get(shapeOf(value)) : undefined);
  }

  has(value: string): boolean {
    return this.#poolOf(value) !== undefined;
  }

  isId(value: string): boolean {
    return this.#poolOf(value)?.isIds ?? false;
  }

  /** Up to `count` other values of the same kind. */
  others(value: string, count: number, random: Random): string[] {
    const drawn = sample(this.#poolOf(value)?.values ?? [], count + 1, random);
    return drawn.filter((other) => other !== value).slice(0, count);
  }
}
