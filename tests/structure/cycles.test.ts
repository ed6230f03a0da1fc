import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { libraries } from "../../scripts/build/workspace.mjs";
import { importsOf } from "./testing/imports-of.js";

// A world's nodes hold nodes, and a world diffs itself, so the engine's files refer to each other.
const isEngine = (file) => /^core\/(world|changes)\//.test(file);

/** The pairs `file -> imported` that lie on a cycle, type-only and dynamic imports included. */
function cyclicImports(library, imports) {
  const nameOf = (...parts) => posix.join(library, ...parts).replace(/\.[jt]sx?$/, "");
  const edges = imports
    .filter(({ specifier }) => specifier.startsWith("."))
    .map(({ file, specifier }) => [nameOf(file), nameOf(file, "..", specifier)]);
  const reaches = (start, goal) => {
    const found = new Set([start]);
    for (const file of found) for (const [from, to] of edges) if (from === file) found.add(to);
    return found.has(goal);
  };
  return edges
    .filter(([from, to]) => !(isEngine(from) && isEngine(to)) && reaches(to, from))
    .map((edge) => edge.join(" -> "));
}

it.each(libraries)("finds no import cycle in $name outside the world engine", ({ name, dir }) => {
  expect(cyclicImports(name, importsOf(join(dir, "src")))).toEqual([]);
});

it("names every import of a cycle, even one that passes through the engine", () => {
  const imports = [
    { file: "index.ts", specifier: "./episode/a.js" },
    { file: "episode/a.ts", specifier: "../world/b.js" },
    { file: "world/b.ts", specifier: "./c.js" },
    { file: "world/c.ts", specifier: "../episode/a.js" },
  ];
  expect(cyclicImports("core", imports)).toEqual([
    "core/episode/a -> core/world/b",
    "core/world/c -> core/episode/a",
  ]);
});
