import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ensureProject, findProjectRoot } from "./project-folder.js";
import { scratch } from "./testing/scratch.js";

const packageDir = (name) =>
  dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

function typeCheck(root) {
  ensureProject(root);
  const args = [join(packageDir("typescript"), "bin/tsc"), "-p", ".silo/tsconfig.json"];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  return { status, stdout };
}

const SOURCES = {
  ".silo/cache/broken.ts": "const n: number = '';",
  ".silo/environments/a/data/rows.json": '[{"id":"A"}]',
  ".silo/environments/a/double.js": "export const double = (n) => n * 2;",
  ".silo/environments/a/index.ts": `
    import rows from "./data/rows.json" with { type: "json" };
    import { double } from "./double.js";
    await new Promise((done) => setTimeout(done, double(1)));
    console.log(structuredClone(rows)[0].id, new URL(import.meta.url));`,
};

it.each(['{"type":"module"}', '{"type":"commonjs"}', "{}"])(
  "type-checks environments without Node's types when package.json is %s",
  (manifest) => {
    const root = scratch({ ...SOURCES, "package.json": manifest });
    expect(typeCheck(root)).toEqual({ status: 0, stdout: "" });
  },
);

it("uses Node's types when the project has them", () => {
  const node = 'import { sep } from "node:path"; setTimeout(() => process.env[sep]).unref();';
  const root = scratch({ ...SOURCES, ".silo/environments/a/node.ts": node });
  mkdirSync(join(root, "node_modules/@types"), { recursive: true });
  symlinkSync(packageDir("@types/node"), join(root, "node_modules/@types/node"), "junction");
  expect(typeCheck(root)).toEqual({ status: 0, stdout: "" });
});

it("type-checks strictly", () => {
  const root = scratch({ ".silo/environments/a/index.ts": "export const n: number = null;" });
  expect(typeCheck(root).stdout).toContain("TS2322");
});

it("keeps the author's tsconfig, and keeps output out of git", () => {
  const root = scratch({ ".silo/tsconfig.json": "mine" });
  ensureProject(root);
  expect(readFileSync(join(root, ".silo/tsconfig.json"), "utf8")).toBe("mine");
  spawnSync("git", ["init"], { cwd: root });
  const output = ["runs", "evals", "audits", "cache"].map((name) => `.silo/${name}/x`);
  const args = ["check-ignore", ...output, ".silo/environments/runs/x"];
  const { stdout } = spawnSync("git", args, { cwd: root, encoding: "utf8" });
  expect(stdout.trim().split("\n")).toEqual(output);
});

it("finds the project from a subfolder", () => {
  const root = scratch({ ".silo/tsconfig.json": "", "src/deep/.silo": "a file" });
  expect(findProjectRoot(join(root, "src/deep"))).toBe(root);
});
