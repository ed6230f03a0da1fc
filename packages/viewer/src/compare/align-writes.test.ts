import { expect, it } from "vitest";
import { alignWrites } from "./align-writes.js";

// "a1x" calls the tool a with the input 1, and makes the change x.
const writes = (text) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((word) => ({ tool: word[0], callKey: word.slice(0, 2), writeKey: word[2] }));

it.each([
  ["a skipped write that moves later changes", "a1x a3y", "a1x a2z a3w", "00 -1 12"],
  ["an extra write", "b1q a1x a2y", "a1x a2y", "0- 10 21"],
  ["a wrong value", "a1x a9q b1z", "a1x a2y b1z", "00 11 22"],
  ["another tool in its place", "c1q b1z", "a2y b1z", "0- -0 11"],
  ["another route to the same change", "c1x", "a1x", "00"],
  ["no writes", "", "a1x", "-0"],
])("lines up %s", (_, left, right, expected) => {
  const pairs = alignWrites(writes(left), writes(right));
  expect(pairs.map(([x = "-", y = "-"]) => `${x}${y}`).join(" ")).toBe(expected);
});
