import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { root } from "../../scripts/build/workspace.mjs";
import { followPage } from "./testing/follow-page.js";
import { readPage } from "./testing/read-page.js";

const docs = existsSync(join(root, "docs"))
  ? readdirSync(join(root, "docs"), { recursive: true })
  : [];
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...docs.map((file) => `docs/${String(file)}`),
].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));

function leadsSomewhere(page, link) {
  const [path, anchor] = decodeURI(link).split("#");
  const target = path ? join(root, dirname(page), path) : join(root, page);
  if (!existsSync(target)) return false;
  if (!anchor || !target.endsWith(".md")) return true;
  return readPage(readFileSync(target, "utf8")).anchors.includes(anchor);
}

describe.each(pages)("%s", (page) => {
  const markdown = readFileSync(join(root, page), "utf8");

  // The pages are written for a POSIX shell.
  it.skipIf(process.platform === "win32")("does what it says", { timeout: 600_000 }, async () => {
    await followPage(page, markdown);
  });

  it("links only to files and headings that exist", () => {
    const relative = readPage(markdown).links.filter((link) => !/^[a-z]+:/.test(link));
    expect(relative.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  });
});
