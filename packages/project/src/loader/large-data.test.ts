import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readJsonFile } from "../files/json/parse-json.js";
import { scratch } from "../files/testing/scratch.js";
import { digest, digestFile } from "./digest.js";
import { copyLargeFile } from "./large-data.js";

const value = { name: "Zoë", padding: "abc".repeat(800_000) };
const text = JSON.stringify(value);

describe("a large data file", () => {
  it("has the same digest in pieces as whole, and is copied as it is", () => {
    const dir = scratch({ "a.json": text });
    const path = join(dir, "a.json");
    expect(digestFile(path)).toBe(digest(text));
    expect(copyLargeFile({ path, digest: digest(text) }, join(dir, "copy.json"))).toBe(true);
    expect(readFileSync(join(dir, "copy.json"), "utf8") === text).toBe(true);
  });

  it("is not copied under the digest of what it held before", () => {
    const dir = scratch({ "a.json": text });
    const file = { path: join(dir, "a.json"), digest: digest("[]") };
    expect(copyLargeFile(file, join(dir, "copy.json"))).toBe(false);
    expect(readdirSync(dir)).toEqual(["a.json"]);
  });

  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${text}`)],
    ["Windows-1252", Buffer.from(text, "latin1")],
    ["UTF-16 without a mark", Buffer.from(text.replace("ë", "\\u00eb"), "utf16le")],
  ])("is read from %s", (_, bytes) => {
    expect(readJsonFile(join(scratch({ "a.json": bytes }), "a.json"))).toEqual(value);
  });
});
