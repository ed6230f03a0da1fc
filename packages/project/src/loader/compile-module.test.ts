import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { npmPackage, scratchProject } from "./testing/scratch-project.js";

describe("source files", () => {
  it.each(["{}", `{"type": "module"}`, `{"type": "commonjs"}`])(
    "loads ES modules in TypeScript under the package.json %s",
    async (manifest) => {
      const project = scratchProject({
        "package.json": manifest,
        "main.ts": `import { n } from "./state.js"; export default await Promise.resolve(n + 1);`,
        "state.ts": `export const n: number = 41;`,
      });
      expect(await project.evaluate()).toBe(42);
    },
  );

  it("gives each file its own import.meta", async () => {
    const project = scratchProject({
      "main.ts": `import lib from "./lib/x.js"; export default [import.meta.url, ...lib];`,
      "lib/x.ts": `const { dirname } = import.meta;
        export default [dirname, import.meta.filename, import.meta.resolve("./a.txt")] // no newline`,
    });
    expect(await project.evaluate()).toEqual([
      pathToFileURL(project.at("main.ts")).href,
      project.at("lib"),
      project.at("lib/x.ts"),
      pathToFileURL(project.at("lib/a.txt")).href,
    ]);
  });

  it("starts import(variable) from the importing file", async () => {
    const project = scratchProject({
      "main.ts": `import a from "./lib/a.js"; import b from "./lib/b.cjs";
        export default [...a, await b("./p.mjs")];`,
      "lib/a.ts": `const [name, json, builtin] = ["./p.mjs", "./n.json", "node:path"];\r
        const text = "é import(name)", { default: p } = await import(name);
        const stem = "p"; await import(\`./\${stem}.mjs\`);
        let caught; try { caught = await import(name); } catch {}
        const { default: n } = await import(json, { with: { type: "json" } });
        export default [text, p, caught.default, n, (await import(builtin)).posix.sep];`,
      "lib/b.cjs": `module.exports = (name) => import(name).then((p) => p.default).catch(String);`,
      "lib/p.mjs": `export default "plugin";`,
      "lib/n.json": "7",
    });
    const expected = ["é import(name)", "plugin", "plugin", 7, "/", "plugin"];
    expect(await project.evaluate()).toEqual(expected);
  });

  it("runs CommonJS with require, __dirname and require.resolve", async () => {
    const project = scratchProject({
      "lib/main.cjs": `const { basename } = require("path");
        const { check } = require("@burn0/silo");
        module.exports = [basename(__dirname), require("./n.json"), require("old"),
          require.resolve("./n.json"), check("x", true).required];`,
      "lib/n.json": "\ufeff[1]",
      "lib/node_modules/old/index.js": `module.exports = "old";`,
    });
    const expected = ["lib", [1], "old", project.at("lib/n.json"), true];
    expect(await project.evaluate("lib/main.cjs")).toEqual(expected);
  });

  it("lets a file declare its own require and __dirname", async () => {
    const project = scratchProject({
      "main.ts": `import { createRequire } from "node:module";
        const require = createRequire(import.meta.url), __dirname = "mine";
        export default [require("./n.json"), __dirname];`,
      "n.json": "7",
    });
    expect(await project.evaluate()).toEqual([7, "mine"]);
  });

  it("names the file, line and column of a syntax error", async () => {
    const project = scratchProject({ "main.ts": `\nconst é = "é" +;` });
    await expect(project.compile()).rejects.toMatchObject({
      code: "compile_failed",
      message: `main.ts:2:16 Unexpected ";"`,
    });
  });

  it("points stack traces into the user's files", async () => {
    const project = scratchProject({
      "main.ts": `import { fail } from "./lib/fail.js";\nlet stack;\ntry { fail(); } catch (e) { stack = e.stack; }\nexport default stack;`,
      "lib/fail.ts": `type A = 1;\n\nexport function fail(): A {\n  throw new Error("no");\n}`,
    });
    const stack = await project.evaluate();
    expect(stack).toContain(`at fail (${project.at("lib/fail.ts")}:4:9)`);
    expect(stack).toContain(`${project.at("main.ts")}:3:7`);
  });

  it("evaluates a module once, and again when asked for a fresh one", async () => {
    const project = scratchProject({
      "main.ts": `export default globalThis.n = (globalThis.n ?? 0) + 1;`,
    });
    const counts =
      await project.inNode(`const compiled = await project.compileModule(root, "main.ts");
      const load = async (options) => (await project.importCompiled(compiled, options)).default;
      return [await load(), await load(), await load({ fresh: true }), await load({ fresh: true })];`);
    expect(counts).toEqual([1, 1, 2, 3]);
  });
});

describe("imported JSON", () => {
  const main = `import rows from "./rows.json" with { type: "json" }; export default rows;`;
  const text = `{"name": "Zoë",\r\n"__proto__": 1, "default": 2}`;

  it.each([
    ["a byte-order mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("reads %s as the clean file", async (_, bytes) => {
    const project = scratchProject({ "main.ts": main, "rows.json": bytes });
    expect(Object.entries(await project.evaluate())).toEqual(Object.entries(JSON.parse(text)));
    expect((await project.compile()).inputs).toEqual(["main.ts", "rows.json"].map(project.at));
  });

  it.each([`{"a": 1,\n"a": 2}`, `[1,\n2,]`])("refuses %j by its line", async (bad) => {
    const project = scratchProject({ "main.ts": main, "rows.json": bad });
    await expect(project.compile()).rejects.toThrow(/rows\.json.*2/);
  });

  it("applies a lowered limit to data that is already cached", async () => {
    const project = scratchProject({ "main.ts": main, "rows.json": `["${"x".repeat(99)}"]` });
    const body = `return project.compileModule(root, "main.ts").then(() => "ok", (e) => e.message)`;
    expect(await project.inNode(body)).toBe("ok");
    expect(await project.inNode(body, { SILO_MAX_DATASET_BYTES: "50" })).toContain(
      "SILO_MAX_DATASET_BYTES",
    );
  });

  it("keeps every character of a string", async () => {
    const rows = ["it's", 'a "b"', "\\n\n\\'", "$& ${x} `", "\u2028\u007f😀", "ok\ud83d"];
    const project = scratchProject({ "main.ts": main, "rows.json": JSON.stringify(rows) });
    expect(await project.evaluate()).toEqual(rows);
  });

  it("keeps data out of the source map", async () => {
    const rows = Array.from({ length: 5000 }, (_, id) => ({ id }));
    const project = scratchProject({ "main.ts": main, "rows.json": JSON.stringify(rows) });
    expect(statSync(`${(await project.compile()).path}.map`).size).toBeLessThan(1000);
  });
});

describe("Silo's own exports", () => {
  it("come from the running core, with nothing installed", async () => {
    const project = scratchProject({
      "main.ts": `import * as silo from "@burn0/silo"; import { check } from "@burn0/silo-core";
        export default [{ ...silo }.check === check, check("a", true).label];`,
    });
    expect(await project.evaluate()).toEqual([true, "a"]);
  });

  it("are checked when compiling", async () => {
    const project = scratchProject({
      "main.ts": `import { defineTol } from "@burn0/silo"; defineTol();`,
    });
    await expect(project.compile()).rejects.toThrow(
      `main.ts:1:10 "@burn0/silo" has no export "defineTol". Did you mean "defineTool"?`,
    );
  });

  it("leave Silo, subpaths and libraries' imports to the installed package", async () => {
    const project = scratchProject({
      "node_modules/@burn0/silo/package.json": `{"type": "module", "exports": {".": "./a.js", "./agents": "./b.js"}}`,
      "node_modules/@burn0/silo/a.js": `export const Silo = "sdk", check = "installed";`,
      "node_modules/@burn0/silo/b.js": `export const model = "model";`,
      ...npmPackage("node_modules/lib", `export { check as default } from "@burn0/silo";`),
      "main.ts": `import { Silo, check } from "@burn0/silo"; import { model } from "@burn0/silo/agents";
        import lib from "lib"; export default [Silo, model, lib, typeof check];`,
      "plain.ts": `import { check } from "@burn0/silo"; export default check;`,
    });
    expect(await project.evaluate()).toEqual(["sdk", "model", "installed", "function"]);
    expect((await project.compile()).externals).toEqual(["@burn0/silo", "lib"]);
    expect((await project.compile("plain.ts")).externals).toEqual([]);
  });

  it("stand in for structuredClone and Object.values, entries and keys", async () => {
    const project = scratchProject({
      "main.ts": `const own = (Object) => Object.keys;
        export default [structuredClone, Object.values, Object.entries, Object.keys, own({ keys: 0 })];`,
    });
    const found =
      await project.inNode(`const { path } = await project.compileModule(root, "main.ts");
      globalThis[Symbol.for("silo.core")] = { fastGlobals: { structuredClone: 1, values: 2, entries: 3, keys: 4 } };
      return (await import((await import("node:url")).pathToFileURL(path))).default;`);
    expect(found).toEqual([1, 2, 3, 4, 0]);
  });
});

describe("the user's packages", () => {
  const files = {
    ...npmPackage("node_modules/dep", `export default "outer";`),
    ...npmPackage("app/node_modules/dep", `export default "inner";`),
    "main.ts": `import dep from "dep"; import app from "./app/x.js"; export default [dep, ...app];`,
    "app/x.ts": `import dep from "dep"; import { check } from "@burn0/silo";
      export default [dep, typeof check, typeof import.meta.url];`,
  };

  it("resolve from the file that imports them", async () => {
    const project = scratchProject(files);
    expect(await project.evaluate()).toEqual(["outer", "inner", "function", "string"]);
    const { externals, inputs } = await project.compile();
    expect(externals).toEqual(["dep"]);
    expect(inputs).toEqual(["app/x.ts", "main.ts"].map(project.at));
  });

  it("leave the same code and hash wherever the project lives", async () => {
    const [a, b] = await Promise.all([1, 2].map(() => scratchProject(files).compile()));
    expect(a.hash).toBe(b.hash);
    expect(readFileSync(a.path, "utf8")).not.toMatch(/silo-loader-|packages\/core/);
  });

  it("are bundled when they are linked TypeScript, as are tsconfig paths", async () => {
    const project = scratchProject({
      "shared/package.json": `{"exports": "./index.ts"}`,
      "shared/index.ts": `export default "linked" as string;`,
      "tsconfig.json": `{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}`,
      "src/x.js": `export default "aliased";`,
      "main.ts": `import a from "shared"; import b from "@/x.js"; export default [a, b];`,
    });
    project.link("node_modules/shared", "shared");
    expect(await project.evaluate()).toEqual(["linked", "aliased"]);
    expect((await project.compile()).externals).toEqual([]);
  });

  it("must be installed, unless the import is one that code can catch", async () => {
    const project = scratchProject({
      "main.ts": `export default await import("absent").catch(() => "optional");`,
      "needs.ts": `export { default } from "@some/absent/part";`,
    });
    expect(await project.evaluate()).toBe("optional");
    await expect(project.compile("needs.ts")).rejects.toThrow(
      `needs.ts:1:25 Cannot find the package "@some/absent"`,
    );
  });
});
