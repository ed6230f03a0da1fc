import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { refusal, scratch } from "../testing/scratch.js";
import { createFileAtomic, writeFileAtomic } from "./write-file.js";

it("does not create over a file that is there", () => {
  const dir = scratch({ a: "old" });
  expect(createFileAtomic(join(dir, "a"), "new")).toBe(false);
  expect(readFileSync(join(dir, "a"), "utf8")).toBe("old");
  expect(readdirSync(dir)).toEqual(["a"]);
});

it("leaves no draft behind when a write fails", () => {
  const dir = scratch({ "a/inside": "" });
  expect(refusal(() => writeFileAtomic(join(dir, "a"), "new"))).toMatch(/^write_failed/);
  expect(readdirSync(dir)).toEqual(["a"]);
});

it.skipIf(process.platform === "win32")("writes through a link and keeps permissions", () => {
  const dir = scratch({ real: "old" });
  chmodSync(join(dir, "real"), 0o600);
  symlinkSync("real", join(dir, "link"));
  writeFileAtomic(join(dir, "link"), "new");
  expect(readFileSync(join(dir, "real"), "utf8")).toBe("new");
  expect(statSync(join(dir, "real")).mode & 0o777).toBe(0o600);
});
