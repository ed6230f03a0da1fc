import { expect, it } from "vitest";
import { worldPageAt } from "./world-page.js";

const seedText = JSON.stringify({
  now: "Monday",
  items: [
    { id: "a", n: 1 },
    { id: "b", n: 2 },
    { id: "c", n: 3 },
  ],
});
const steps = [
  [{ op: "remove", path: "/items/0" }],
  [{ op: "replace", path: "/items/1/n", value: 30 }],
  [{ op: "add", path: "/items/2", value: { id: "d", n: 4 } }],
  [{ op: "replace", path: "/items/2/n", value: 40 }],
];
const rowsOf = (page) =>
  page.rows.items.map(({ id, mark, cells, fields }) => [
    id,
    mark,
    fields[0]?.from.text,
    cells[0].text,
  ]);

it("follows an array's records by id as they shift, and lists those that differ first", () => {
  expect(rowsOf(worldPageAt(JSON.parse(seedText), steps, {}))).toEqual([
    ["c", "changed", "3", "30"],
    ["d", "added", undefined, "40"],
    ["a", "removed", undefined, "1"],
    ["b", undefined, undefined, "2"],
  ]);
});

it("writes to neither the seed nor the patches, so any step can be shown after any other", () => {
  const seed = JSON.parse(seedText);
  worldPageAt(seed, steps, {});
  expect(JSON.stringify(seed)).toBe(seedText);
  expect(rowsOf(worldPageAt(seed, steps, { step: "3", q: '"d"' }))).toEqual([
    ["d", "added", undefined, "4"],
  ]);
});

it("tells of a change that is in no one row", () => {
  const seed = { list: [{ id: "a" }, { id: "b" }], gone: {} };
  const patch = [
    { op: "replace", path: "/list", value: seed.list.toReversed() },
    { op: "remove", path: "/gone" },
  ];
  expect(worldPageAt(seed, [patch], {}).tables.map(({ note }) => note)).toEqual([
    "The rows of this list are in another order than in the seed.",
    "This table was removed.",
  ]);
});
