import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { npmPackage, scratchProject } from "./testing/scratch-project.js";

const from = (specifier: string) => `export { default } from "${specifier}";`;
const gives = (text: string) => `export default "${text}";`;
const paths = (...to: string[]) => JSON.stringify({ compilerOptions: { paths: { "@/*": to } } });

/** Compiles, and proves that a second compile is a hit: a miss would replace the bundle's file. */
async function warm(project: ReturnType<typeof scratchProject>) {
  await project.compile();
  const { path } = await project.compile();
  const before = statSync(path).ino;
  await project.compile();
  expect(statSync(path).ino).toBe(before);
  return path;
}

it.each([
  [
    "an edit to an imported file",
    { "main.ts": from("./a.js"), "a.ts": gives("old") },
    { "a.ts": gives("new") },
  ],
  ["an edit to data", { "main.ts": from("./a.json"), "a.json": `"old"` }, { "a.json": `"new"` }],
  [
    "a .js beside the .ts",
    { "main.ts": from("./a.js"), "a.ts": gives("old") },
    { "a.js": gives("new") },
  ],
  [
    "a file beside a folder",
    { "main.ts": from("./a"), "a/index.ts": gives("old") },
    { "a.ts": gives("new") },
  ],
  [
    "a new main for a folder",
    { "main.ts": from("./a"), "a/index.ts": gives("old"), "a/b.ts": gives("new") },
    { "a/package.json": `{"main": "b.ts"}` },
  ],
  [
    "an edit to an extended tsconfig",
    {
      "main.ts": from("@/x"),
      "tsconfig.json": `{"extends": "./base"}`,
      "base.json": paths("./a/*"),
      "a/x.ts": gives("old"),
      "b/x.ts": gives("new"),
    },
    { "base.json": paths("./b/*") },
  ],
  [
    "a file at an earlier tsconfig path",
    { "main.ts": from("@/x"), "tsconfig.json": paths("./a/*", "./b/*"), "b/x.ts": gives("old") },
    { "a/x.ts": gives("new") },
  ],
  [
    "a new tsconfig that shadows a package",
    {
      "main.ts": from("dep"),
      ...npmPackage("node_modules/dep", gives("old")),
      "src/dep.ts": gives("new"),
    },
    { "tsconfig.json": `{"compilerOptions": {"baseUrl": "src"}}` },
  ],
  [
    "an edit to package.json imports",
    {
      "main.ts": from("#x"),
      "package.json": `{"imports": {"#x": "./a.ts"}}`,
      "a.ts": gives("old"),
      "b.ts": gives("new"),
    },
    { "package.json": `{"imports": {"#x": "./b.ts"}}` },
  ],
  [
    "a nearer copy of a package",
    {
      "main.ts": from("./app/x.js"),
      "app/x.ts": from("dep"),
      ...npmPackage("node_modules/dep", gives("old")),
    },
    npmPackage("app/node_modules/dep", gives("new")),
  ],
  [
    "a new file that a computed import matches",
    {
      "main.ts":
        "let n = 'a'; n = 'b'; export default await (async () => (await import(`./p/${n}.ts`)).default)().catch(() => 'old');",
      "p/a.ts": gives("a"),
    },
    { "p/b.ts": gives("new") },
  ],
])("sees %s", async (_, before, change) => {
  const project = scratchProject(before);
  await project.compile();
  expect(await project.evaluate()).toBe("old");
  project.write(change);
  expect(await project.evaluate()).toBe("new");
});

it("sees an edit that keeps a settled file's size and mtime", async () => {
  const project = scratchProject({ "main.ts": from("./a.js"), "a.ts": gives("old") });
  utimesSync(project.at("a.ts"), 1000, 1000);
  await setTimeout(2600);
  await warm(project);
  project.write({ "a.ts": gives("new") });
  utimesSync(project.at("a.ts"), 1000, 1000);
  expect(await project.evaluate()).toBe("new");
});

it.each(["dep", "./node_modules/dep/index.js"])("sees a link that moved under %s", async (name) => {
  const project = scratchProject({
    "main.ts": from(name),
    "a/index.ts": gives("old"),
    "b/index.ts": gives("new"),
  });
  project.link("node_modules/dep", "a");
  await warm(project);
  project.link("node_modules/dep", "b");
  expect(await project.evaluate()).toBe("new");
});

it("stays warm beside unrelated files and rewrites of the same content", async () => {
  const project = scratchProject({ "main.ts": from("./a.js"), "a.ts": gives("old") });
  const path = await warm(project);
  const before = statSync(path).ino;
  project.write({ "notes.txt": "", "a.ts": gives("old") });
  await project.compile();
  expect(statSync(path).ino).toBe(before);
});

it("shares no record with another build of Silo", async () => {
  const project = scratchProject({ "main.ts": gives("old") });
  const path = await warm(project);
  await project.inNode(`await project.compileModule(root, "main.ts")`);
  expect(readdirSync(dirname(path)).filter((name) => name.endsWith(".json"))).toHaveLength(2);
});

it.each([".json", ".mjs"])("recovers from a damaged or missing %s", async (extension) => {
  const project = scratchProject({ "main.ts": gives("old") });
  const dir = dirname(await warm(project));
  const file = join(
    dir,
    readdirSync(dir).find((name) => name.endsWith(extension))!,
  );
  writeFileSync(file, "{");
  expect(await project.evaluate()).toBe("old");
  rmSync(file);
  expect(await project.evaluate()).toBe("old");
});

it("serves processes that compile at once", async () => {
  const project = scratchProject({ "main.ts": gives("old") });
  const body = `return (await project.importCompiled(await project.compileModule(root, "main.ts"))).default`;
  expect(await Promise.all([1, 2, 3].map(() => project.inNode(body)))).toEqual([
    "old",
    "old",
    "old",
  ]);
});

it("prunes old bundles, and keeps those that a running eval may need", async () => {
  const project = scratchProject({ "other.ts": gives("other") });
  const age = (path: string, days: number) => {
    const then = new Date(Date.now() - days * 86_400_000);
    utimesSync(path, then, then);
  };
  const other = (await project.compile("other.ts")).path;
  const versions: string[] = [];
  for (let version = 0; version < 8; version++) {
    if (version === 7) {
      age(other, 31);
      age(versions[0], 2);
    }
    project.write({ "main.ts": gives(`v${version}`) });
    versions.push((await project.compile()).path);
  }
  expect([other, ...versions].filter((path) => !existsSync(path))).toEqual([other, versions[0]]);
});
