import { expect, it } from "vitest";
import { sameInOrder } from "./same-in-order.js";

const seed = { a: 1, b: [{ c: null }] };

it.each<[unknown, boolean]>([
  [{ a: 1, b: [{ c: null }] }, true],
  [{ b: [{ c: null }], a: 1 }, false],
  [{ a: 1, b: [{ c: 0 }] }, false],
  [{ a: 1, b: [{}] }, false],
  [{ a: 1, b: [{ c: null, d: 1 }] }, false],
  [{ a: 1, b: [{ c: null }, 2] }, false],
  [{ a: 1, b: { 0: { c: null }, length: 1 } }, false],
  [{ a: 1, b: [null] }, false],
])("takes %j for the seed: %s", (value, verdict) => {
  expect(sameInOrder(value, seed)).toBe(verdict);
});
