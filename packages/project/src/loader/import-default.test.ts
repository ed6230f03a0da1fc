import { expect, it } from "vitest";
import { importDefault } from "./import-default.js";
import { scratchProject } from "./testing/scratch-project.js";

const load = async (file, code) =>
  importDefault(await scratchProject({ [file]: code }, "plain").compile(file), "The solution");

it.each([
  ["a.ts", 'export default () => "hi"; export const isolation = "process";'],
  [
    "a.cjs",
    'exports.__esModule = true; exports.default = () => "hi"; exports.isolation = "process";',
  ],
])("gives the function and the other exports of %s", async (file, code) => {
  const exports = await load(file, code);
  expect([exports.default({}), exports.isolation]).toEqual(["hi", "process"]);
});

it.each([
  ["export default 1;", /^The solution must have a function as its default export/],
  ['throw new Error("boom");', /^The solution threw while loading: boom/],
])("says what is wrong with %s", async (code, message) => {
  await expect(load("a.ts", code)).rejects.toThrow(message);
});
