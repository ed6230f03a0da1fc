import { expect, it } from "vitest";
import { isoTime } from "./iso-time.js";

it("writes a time as Date does, within a second, across one and backwards", () => {
  const start = Date.UTC(2025, 11, 31, 23, 59, 59);
  for (const ms of [start, start + 7, start + 999, start + 1000, start + 42, 0, -1]) {
    expect(isoTime(ms)).toBe(new Date(ms).toISOString());
  }
});
