import { array, boolean, integer, nullable, object, string } from "@burn0/silo-core";
import { expect, it } from "vitest";
import { readArguments } from "./read-arguments.js";

const inputSchema = object(
  {},
  {
    repoName: string(),
    count: nullable(integer()),
    draft: boolean(),
    tags: array(string()),
    detail: object({ a: integer() }),
    json: string(),
  },
);
const read = (line) =>
  readArguments([{ name: "go", description: "", inputSchema }], line.split(" "));

it.each([
  ["go --repo-name 007 --count -5", { repoName: "007", count: -5 }],
  ["go --repoName=--x --count null", { repoName: "--x", count: null }],
  ["go --draft --tags 1 --tags b", { draft: true, tags: ["1", "b"] }],
  ['go --no-draft --tags ["a"] --detail {"a":1}', { draft: false, tags: ["a"], detail: { a: 1 } }],
  ['go --draft false --input {"count":1,"draft":true}', { draft: false, count: 1 }],
])("reads %s", (line, input) => expect(read(line).input).toEqual(input));

it("gives a shared flag to the tool only after the tool's name", () => {
  expect(read("--json go --json x")).toMatchObject({ json: true, input: { json: "x" } });
});

it.each([
  ["go --cuont 1", /Did you mean "--count"/],
  ["go --count many", /type integer/],
  ["go --count 9007199254740993", /too large/],
  ["go --detail {a}", /does not parse/],
  ["go --repo-name --draft", /needs a value/],
  ["go --count 1 --count 2", /twice/],
  ["go stray", /only flags/],
  ["stop", /No tool named "stop"/],
])("refuses %s", (line, message) => expect(() => read(line)).toThrow(message));
