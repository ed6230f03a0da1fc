import { expect, it } from "vitest";
import { INDEX, shop, task } from "../testing/shop.js";

it("finds rules that could never be broken, and takes a verifier without a taskId", async () => {
  const { findings } = await shop({
    "tasks/T2.json": task("T2", "V1"),
    "verifiers/index.ts": `import { check, neverCall } from "@burn0/silo";
      const list = () => [check("Done", false), neverCall("own", { tool: "cont" })];
      export const verifiers = [{ id: "V1", name: "Shared", check: list }];`,
    "index.ts": `${INDEX} import { neverCall } from "@burn0/silo";
      export const rules = [
        neverCall("twice", { tool: "count" }),
        neverCall("twice", { tool: "erase" }),
        { id: "plain", check: () => "Broken" },
        { id: "the author's own data" },
      ];`,
  }).validate();
  expect(findings.map(({ code, message }) => `${code} ${message}`)).toEqual([
    'duplicate_rule More than one rule has the id "twice". Change one.',
    'rule_tool_missing Rule "twice" names the tool "erase", which does not exist.',
    'rule_tool_missing Rule "own" names the tool "cont", which does not exist. Did you mean "count"?',
    'rule_not_defined "plain" in rules is never checked, since defineRule() did not make it.',
  ]);
});

it("finds a misspelt tool in a rule that a family lists", async () => {
  const { findings } = await shop({
    "index.ts": `${INDEX} import * as silo from "@burn0/silo";
      export const families = [silo.defineFamily({
        id: "F",
        title: "Count",
        difficulty: "easy",
        make: (_state, random) => ({ instruction: "Count to " + random.int(1, 1000) }),
        check: () => [silo.check("Done", false), silo.neverCall("own", { tool: "cont" })],
        solve: async () => {},
      })];`,
  }).validate();
  expect(findings.map(({ code }) => code)).toContain("rule_tool_missing");
});
