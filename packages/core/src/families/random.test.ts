import { expect, it } from "vitest";
import { randomFor } from "./random.js";

// A variant is only its number. If these change, so does every variant that anyone has.
it("draws the same for a key in every release", () => {
  const random = randomFor("PAY-RUN@17");
  expect([
    random.int(0, 999_999),
    random.int(-5, 5),
    random.pick(["a", "b", "c", "d"]),
    random.shuffle([1, 2, 3, 4, 5, 6]),
    [0.5, 0.5, 0.5, 0.5].map(random.chance),
    randomFor("base").int(0, 2 ** 32 - 1),
  ]).toEqual([218435, -5, "a", [5, 3, 4, 6, 1, 2], [false, true, false, false], 1423865914]);
});
