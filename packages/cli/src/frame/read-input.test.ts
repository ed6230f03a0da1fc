import fc from "fast-check";
import { expect, it } from "vitest";
import { defineCommand } from "./command.js";
import { repeated, required, text, toggle } from "./options.js";
import { readInput } from "./read-input.js";
import { splitArguments } from "./split-arguments.js";

const command = defineCommand({
  name: "try",
  summary: "Try",
  examples: [["try x", "Try it"]],
  positionals: { name: required(text("")), rest: repeated(text("")) },
  flags: { longTitle: text(""), tag: repeated(text("")), force: toggle("") },
  run: async () => {},
});

function read(args, target = command) {
  const line = splitArguments(target, ["silo", "try"], args);
  if (line.problem) throw line.problem;
  return readInput(target, ["silo", "try"], line);
}

it("hands over any value exactly as it was typed", () => {
  const awkward = ["007", "1e3", '"x"', "'x'", "true", "--", "--force", "-5", "", "a=b", "a\nb"];
  const value = fc.oneof(fc.string(), fc.constantFrom(...awkward));
  fc.assert(
    fc.property(value, value, fc.array(value), (name, longTitle, tag) => {
      const flags = [`--long-title=${longTitle}`, ...tag.map((each) => `--tag=${each}`)];
      expect(read([...flags, "--", name])).toEqual({
        name,
        rest: [],
        longTitle,
        tag,
        force: false,
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("takes a negative number or a bullet as a value", () => {
  expect(read(["x", "--tag", "-5", "--tag", "- first"]).tag).toEqual(["-5", "- first"]);
});

it("does not let a switch swallow the next word", () => {
  expect(read(["--force", "false"])).toMatchObject({ force: true, name: "false" });
  expect(read(["x", "--force=false"]).force).toBe(false);
});

it("passes flags on, once the last positional starts", () => {
  const input = read(["--force", "x", "--help", "--tag", "1"], { ...command, passThrough: true });
  expect(input).toMatchObject({ force: true, name: "x", rest: ["--help", "--tag", "1"], tag: [] });
});
