import { setOwn } from "../json/json-value.js";
import { snapshot } from "./snapshot.js";

const UNUSUAL = Symbol("unusual");

/** A deep copy of plain JSON data, several times faster than the general ways that it spares. */
export class QuickCopy {
  /** The copies of the objects that stand in more than one place. */
  readonly shared = new Set<object>();
  private readonly copies = new Map<object, object>();
  private readonly freezes: boolean;

  constructor({ freezes = false } = {}) {
    this.freezes = freezes;
  }

  /** Undefined if it meets anything else, such as a Date, NaN or too deep a nesting. */
  of(value: object, maxDepth: number): object | undefined {
    const copy = this.copy(value, maxDepth);
    return copy === UNUSUAL ? undefined : copy;
  }

  private copy(given: object, depthLeft: number): object | typeof UNUSUAL {
    const known = this.copies.get(given);
    if (known) {
      this.shared.add(known);
      return known;
    }
    const value = snapshot(given);
    const prototype: unknown = Object.getPrototypeOf(value);
    let copy: object;
    // A cycle ends here too, since a copy is known only once it is whole.
    if (depthLeft === 0) return UNUSUAL;
    if (value !== given) return this.copy(value, depthLeft);
    if (prototype === Array.prototype) {
      const items = (copy = [...(value as unknown[])]);
      for (let at = 0; at < items.length; at++) {
        if ((items[at] = this.item(items[at], depthLeft)) === UNUSUAL) return UNUSUAL;
      }
    } else if (prototype === Object.prototype) {
      const fields = (copy = { ...(value as Record<string, unknown>) });
      for (const key in fields) {
        const field = fields[key];
        const item = this.item(field, depthLeft);
        if (item === UNUSUAL) return UNUSUAL;
        if (item !== field) setOwn(fields, key, item);
      }
    } else return UNUSUAL;
    this.copies.set(given, this.freezes ? Object.freeze(copy) : copy);
    return copy;
  }

  private item(value: unknown, depthLeft: number): unknown {
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (typeof value === "object") return this.copy(value, depthLeft - 1);
    return Number.isFinite(value) && !Object.is(value, -0) ? value : UNUSUAL;
  }
}
