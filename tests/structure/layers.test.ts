import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { libraries } from "../../scripts/build/workspace.mjs";
import { importsOf } from "./testing/imports-of.js";
import { LAYERS, objectionTo } from "./testing/layers.js";

describe.each(libraries)("$name", ({ name, dir, manifest }) => {
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

  it("imports only lower layers, and only what it declares", () => {
    expect(Object.keys(LAYERS)).toContain(name);
    const objections = importsOf(join(dir, "src")).flatMap((found) => {
      const objection = objectionTo(name, declared, found);
      return objection ? [`${found.file}: "${found.specifier}" ${objection}`] : [];
    });
    expect(objections).toEqual([]);
  });

  it("depends only on lower layers", () => {
    const ours = declared.filter((other) => other.startsWith("@burn0/"));
    const allowed = (other) =>
      LAYERS[name].includes(other.replace("@burn0/silo-", "")) ||
      (name === "templates" && other.startsWith("@burn0/silo-template-"));
    expect(ours.filter((other) => !allowed(other))).toEqual([]);
  });
});

describe("the layer check", () => {
  it("sees every kind of import, and none in strings or comments", () => {
    const dir = mkdtempSync(join(tmpdir(), "silo-imports-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    const source = [
      'import "a"; import type { B } from "b"; export { c } from "c";',
      'export const d = () => import("d"); export type E = import("e").E;',
      'export const text = `import { f } from "f";`; // import "g"',
    ];
    writeFileSync(join(dir, "file.ts"), source.join("\n"));
    expect(importsOf(dir).map(({ specifier }) => specifier)).toEqual(["a", "b", "c", "d", "e"]);
  });

  it.each([
    ["core", "node:fs/promises", "is not pure"],
    ["core", "child_process", "is not pure"],
    ["core", "node:net", "is not pure"],
    ["cli", "@burn0/silo-runner", "is against the layers"],
    ["agents", "@burn0/silo-project", "is against the layers"],
    ["sdk", "@burn0/silo", "is against the layers"],
    ["project", "../../core/src/index.js", "reaches outside its package"],
    ["eval", "@burn0/silo-core", "is not in its package.json"],
    ["eval", "ajv/dist/2020.js", "is not in its package.json"],
    ["eval", "@burn0/silo-runner", undefined],
  ])("says of %s importing %s: %s", (library, specifier, objection) => {
    const found = { file: "index.ts", specifier };
    expect(objectionTo(library, ["@burn0/silo-runner"], found)).toBe(objection);
  });
});
