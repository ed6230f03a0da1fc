import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { root } from "../../scripts/build/workspace.mjs";
import { everyPage, manual, readFile } from "./testing/pages.js";
import { readPage } from "./testing/read-page.js";

type Link = { path: string; anchor: string | undefined };

function linksOf(page: string): Link[] {
  const relative = readPage(readFile(page)).links.filter((link) => !/^[a-z]+:/.test(link));
  return relative.map((link) => {
    const [path, anchor] = decodeURI(link).split("#");
    return { path: path ? posix.join(posix.dirname(page), path) : page, anchor };
  });
}

function leadsSomewhere({ path, anchor }: Link): boolean {
  if (!existsSync(join(root, path))) return false;
  if (!anchor || !path.endsWith(".md")) return true;
  return readPage(readFile(path)).anchors.includes(anchor);
}

const indexed = linksOf("docs/README.md").map(({ path }) => path);

it("is under 32,000 words", () => {
  const words = manual.flatMap((page) => readFile(page).match(/\S+/g) ?? []);
  expect(words.length).toBeLessThan(32_000);
});

it("lists every page in its index", () => {
  const unlisted = manual.filter((page) => !indexed.includes(page));
  expect(unlisted).toEqual(["README.md", "docs/README.md"]);
});

it("ends each guide with a link to the next", () => {
  const guides = indexed.filter((path) => path.startsWith("docs/guides/"));
  const nextOfEach = guides.map((guide) => linksOf(guide).at(-1)?.path);
  expect(nextOfEach).toEqual([...guides.slice(1), "docs/README.md"]);
});

it.each(everyPage)("%s points only to files and headings that exist", (page) => {
  // A package's README is read apart from the repository, so it may name a page without a link.
  const named = [...readFile(page).matchAll(/`(docs\/[\w/-]+\.md)`/g)];
  const links = [
    ...linksOf(page),
    ...named.map(([, path]) => ({ path: path!, anchor: undefined })),
  ];
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});
