import { expect, it } from "vitest";
import { nearestNames } from "./nearest-names.js";

it.each([
  ["rnu", ["run"]],
  ["nev", ["env"]],
  ["xyz", []],
])("counts two swapped letters as one slip, in %s", (typed, expected) => {
  expect(nearestNames(typed, ["run", "env", "mcp"])).toEqual(expected);
});
