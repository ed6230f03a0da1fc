import { transformSync } from "esbuild";
import fc from "fast-check";
import { expect, it } from "vitest";
import { register } from "./register.js";

const add = (source) => register(source, { list: "tools", variable: "NEW", specifier: "./n.js" });
const IMPORT = 'import { NEW } from "./n.js";';

/** What the registry exports when it really runs, with each import standing for its own name. */
function evaluate(source) {
  const { code } = transformSync(source, { loader: "ts", format: "cjs" });
  const module = { exports: {} };
  const imported = { a: "a", more: ["b", "c"], NEW: "NEW" };
  // oxlint-disable-next-line typescript/no-implied-eval -- running the edit is the test
  new Function("module", "require", code)(module, () => imported);
  return module.exports.tools;
}

it.each([
  ["export const tools = [];", "export const tools = [NEW];"],
  ["export const tools = [a];", "export const tools = [a, NEW];"],
  ["export const tools = [ a, ];", "export const tools = [ a, NEW ];"],
  ["export const tools = [\n  a,\n];", "export const tools = [\n  a,\n  NEW,\n];"],
  ["export const tools = [\n\ta // ]\n];", "export const tools = [\n\ta, // ]\n\tNEW\n];"],
  ["export const tools = [\n  // none\n];", "export const tools = [\n  // none\n  NEW,\n];"],
])("keeps the layout of %j", (before, after) => {
  expect(add(before)).toBe(`${IMPORT}\n\n${after}`);
});

it("follows the file's quotes, semicolons and line ends, and keeps its byte-order mark", () => {
  expect(add("\uFEFFimport { a } from './a.js' // why\r\n\r\nexport const tools = [a]\r\n")).toBe(
    "\uFEFFimport { a } from './a.js' // why\r\nimport { NEW } from './n.js'\r\n\r\n" +
      "export const tools = [a, NEW]\r\n",
  );
});

it("leaves a directive that must come first where it is", () => {
  expect(add("// @ts-check\nexport const tools = [];")).toMatch(/^\/\/ @ts-check\nimport/);
});

it("adds the item once, however the registry is written", () => {
  const gap = fc.constantFrom(" ", "\n", "\r\n\t", " /* ] */ ", " // it's [NEW\n", "/*\n*/");
  const before = fc.constantFrom(
    "",
    "// export const tools = [];\n",
    'const note = "export const tools = [";',
    "const pattern = /['\"[\\]]/g, half = 4 / 2;",
    "const text = `const tools = [${[`}`, { x: '`' }].length}]`;",
    "function other() { const tools = [1]; return tools; }",
    'import data from "./data.json" with { type: "json" };',
  );
  const type = fc.constantFrom(
    "",
    ": T<S>[]",
    ": Array<{ run: (s: S) => void }>",
    ": readonly T[]",
  );
  const items = fc.constantFrom(
    [[], []],
    [["a"], ["a"]],
    [
      ["a", ",", "...more", ","],
      ["a", "b", "c"],
    ],
    [["...", "[a, a].slice(1)"], ["a"]],
  );
  const wrap = fc.constantFrom(
    ["", ""],
    ["", " as const"],
    ["", " satisfies T[]"],
    ["(", " as const) satisfies readonly T[]"],
    ["Object.freeze(", ")"],
  );
  fc.assert(
    fc.property(gap, before, type, items, wrap, (gap, before, type, [code, values], wrap) => {
      const source = [
        'import { a, more } from "./a.js";',
        before,
        ["export const", "tools", type, "=", wrap[0], "[", ...code, `]${wrap[1]}`].join(gap),
      ].join(gap);
      expect(evaluate(add(source))).toEqual([...values, "NEW"]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

it.each([
  "export const tools = Object.values(all);",
  "export const tools = [a].map(wrap);",
  "export const tools = ([a] as T[]).filter(isOn);",
  "export const tools = [[a], [b]][0];",
  "export const tools = on ? [a] : [];",
  "export let tools: T[];\nconst other = [];",
  'export { tools } from "./all.js";',
  "// export const tools = [];",
  "export const tools = [a, (b];",
])("does not guess at %j", (source) => {
  expect(add(source)).toBeUndefined();
});
