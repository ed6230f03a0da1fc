import { expect, it } from "vitest";
import { readHeader } from "./read-header.js";

const read = (list) =>
  readHeader(`// /// script\r\n// dependencies = ${list}\r\n// ///\r\n`, "skill.ts");

it("reads names, scopes and ranges over several lines, and never Silo itself", () => {
  const list = `[\n// "ms@^2.1.3", # durations\n// '@a/b@>=1 <3', "zod", "@burn0/silo@1",\n// ]`;
  expect(read(list)).toEqual({ "@a/b": ">=1 <3", ms: "^2.1.3", zod: "*" });
  expect(readHeader("export {};", "skill.ts")).toEqual({});
});

it.each([
  "--registry=x",
  "-g",
  "../x",
  "a/b",
  "x@file:../y",
  "x@npm:y",
  "x@a/b",
  "x@..",
  "x@y.tgz",
  "git+ssh://h/r",
  "x; y",
  "x@",
  "",
])("refuses the dependency %j", (spec) =>
  expect(() => read(`["${spec}"]`)).toThrow(/not a registry package/),
);

it("refuses a header that it cannot read whole", () => {
  expect(() => read("[ms]")).toThrow(/must hold one list/);
  expect(() => read('["ms@1", "ms@2"]')).toThrow(/twice/);
  expect(() => readHeader("// /// script\nlet a;", "skill.ts")).toThrow(/must end/);
});
