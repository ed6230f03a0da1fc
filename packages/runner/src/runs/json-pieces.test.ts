import { describe, expect, it } from "vitest";
import { jsonPieces } from "./json-pieces.js";

const rows = Array.from({ length: 1500 }, (_, at) => ({ id: at, note: 'é "\ud83d" 😀' }));
const keyed = Object.fromEntries(rows.map((row) => [row.id % 2 ? `"${row.id}` : row.id, row]));

describe("jsonPieces", () => {
  it.each<[string, unknown]>([
    ["a long list", rows],
    ["a keyed collection", keyed],
    ["collections further down", { now: 1, none: {}, db: [null, { rows, keyed }, []] }],
    [
      "fields that are not set",
      { policy: undefined, tools: [undefined, ...rows], last: undefined },
    ],
    ["a key named __proto__", Object.fromEntries([["__proto__", rows]])],
  ])("gives JSON.stringify's bytes for %s, in short pieces", (_, value) => {
    const pieces = Array.from(jsonPieces(value), (piece) => Buffer.from(piece));
    const whole = JSON.stringify(value);
    expect(Buffer.concat(pieces).toString()).toBe(whole);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(whole.length / 2);
  });

  it("gives a small world whole", () => {
    expect([...jsonPieces({ rows: [{ id: 1 }] })]).toEqual(['{"rows":[{"id":1}]}']);
  });
});
