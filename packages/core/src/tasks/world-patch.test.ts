import { expect, it } from "vitest";
import { DEFAULT_LIMITS } from "../limits.js";
import { createSeed } from "../world/seed.js";
import { editSeed, patchedSeed, sharedSeed } from "./task-seed.js";
import { applyWorldPatch } from "./world-patch.js";

const base = createSeed({ a: { x: 1 }, list: [1, 2], "b/~": null });
const seedAfter = (...patch: unknown[]) =>
  editSeed(sharedSeed(base), (state) => applyWorldPatch(state, patch), DEFAULT_LIMITS);

it.each([
  [
    { op: "add", path: "/list/-", value: 3 },
    { ...base, list: [1, 2, 3] },
  ],
  [
    { op: "add", path: "/list/0", value: 0 },
    { ...base, list: [0, 1, 2] },
  ],
  [
    { op: "add", path: "/a", value: null },
    { ...base, a: null },
  ],
  [
    { op: "remove", path: "/b~1~0" },
    { a: { x: 1 }, list: [1, 2] },
  ],
  [{ op: "replace", path: "", value: { only: 1 } }, { only: 1 }],
  [
    { op: "move", from: "/list/0", path: "/list/1" },
    { ...base, list: [2, 1] },
  ],
  [
    { op: "move", from: "/a/x", path: "/y" },
    { ...base, a: {}, y: 1 },
  ],
  [
    { op: "copy", from: "/a", path: "/a/self" },
    { ...base, a: { x: 1, self: { x: 1 } } },
  ],
  [{ op: "test", path: "/a", value: { x: 1 } }, base],
])("applies %j, and stores a patch that gives the same world", (operation, expected) => {
  const { world, patch } = seedAfter(operation);
  expect(world).toEqual(expected);
  expect(patchedSeed(base, patch).world).toEqual(expected);
  expect(Object.values(world).every(Object.isFrozen)).toBe(true);
});

it.each([
  [{ op: "replace", path: "/a/y", value: 1 }, "the world has nothing at /a/y"],
  [{ op: "add", path: "/none/y", value: 1 }, "the world has nothing at /none"],
  [{ op: "add", path: "/list/3", value: 1 }, 'a list of 2, with no place "3"'],
  [{ op: "add", path: "/list/01", value: 1 }, 'no place "01"'],
  [{ op: "remove", path: "/list/length" }, "nothing at /list/length"],
  [{ op: "add", path: "/a/x/y", value: 1 }, "/a/x is no object or list"],
  [{ op: "move", from: "/a", path: "/a/x" }, "cannot move into itself"],
  [{ op: "test", path: "/a/x", value: "1" }, "the value there is 1"],
  [{ op: "remove", path: "" }, "must stay an object"],
  [{ op: "add", path: "a", value: 1 }, "JSON Pointer"],
  [{ op: "add", path: "/a" }, 'needs a "value"'],
  [{ op: "set", path: "/a" }, 'needs an "op"'],
])("refuses %j", (operation, message) => {
  expect(() => seedAfter(operation)).toThrow(message);
});

it("copies a large table whole, in order, whatever its keys", () => {
  const keys = ["7", "__proto__", ...Array.from({ length: 300 }, (_, at) => `K-${300 - at}`)];
  const table = Object.fromEntries(keys.map((key) => [key, 1]));
  const edit = (state: object) => applyWorldPatch(state, [{ op: "remove", path: "/table/K-5" }]);
  const { world } = editSeed(sharedSeed(createSeed({ table })), edit, DEFAULT_LIMITS);
  expect(Object.keys(world.table as object)).toEqual(keys.filter((key) => key !== "K-5"));
  expect(Object.getPrototypeOf(world.table)).toBe(Object.prototype);
});
