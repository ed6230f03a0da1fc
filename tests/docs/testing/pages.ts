import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "../../../scripts/build/workspace.mjs";

const NOT_OURS = /^(node_modules|dist|fixtures|\..*)$/;

function markdownUnder(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (entry.isDirectory()) return NOT_OURS.test(entry.name) ? [] : markdownUnder(path);
    return path.endsWith(".md") ? [path] : [];
  });
}

export const readFile = (path: string): string => readFileSync(join(root, path), "utf8");

/** Paths from the repository's root, with forward slashes. */
export const everyPage: string[] = markdownUnder(".");
export const manual: string[] = ["README.md", ...markdownUnder("docs")];
