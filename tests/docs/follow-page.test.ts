import { describe, expect, it } from "vitest";
import { followPage } from "./testing/follow-page.js";

const block = (info, code) => `~~~${info}\n${code}\n~~~\n`;

describe.skipIf(process.platform === "win32")("following a page", () => {
  it("accepts a page that is true", async () => {
    const page = [
      block('text title="notes/a.txt"', "one\ntwo\nsaved run_20260101000000_ab12 in 0.3s"),
      block("sh exit=3", "cat notes/a.txt\nexit 3"),
      block("text output", "one\n...\nsaved run_20270202000000_zz99 in 12ms"),
      block(
        "ts run",
        'import { check } from "@burn0/silo";\nconsole.log(JSON.stringify(check("a", true)));',
      ),
      block("json output", '{ "label": "a", "required": true }'),
      block('json from="package.json"', '"name": "@burn0/silo",'),
    ];
    await expect(followPage("page.md", page.join(""))).resolves.toBeUndefined();
  });

  it.each([
    ["a failing command", block("sh", "false\ntrue"), "page.md:1: Exited 1, not 0"],
    ["the wrong exit code", block("sh exit=1", "true"), "Exited 0, not 1"],
    ["other output", block("sh", "echo 0.60") + block("text output", "1.00"), "page.md:4"],
    ["extra output", block("sh", "echo a; echo b") + block("text output", "a"), "printed"],
    ["other JSON", block("sh", "echo [1]") + block("json output", "[2]"), "page.md:4"],
    ["a type error", block("ts", 'export const n: number = "1";'), "TS2322"],
    ["a syntax error", block("js", "const = 1"), "Expected identifier"],
    ["a stale excerpt", block('json from="package.json"', '"name": "x",'), "not in package.json"],
    ["a missing test", block("sh tested-in=tests/none.test.ts", "true"), "no file"],
    ["a mistyped option", block("text ouput", "a"), 'Unknown option "ouput"'],
    ["a shell block under another name", block("bash", "false"), "Write sh"],
    ["npx of something not installed", block("sh", "npx not-installed"), "is not installed"],
  ])("refuses %s", async (_, page, message) => {
    await expect(followPage("page.md", page)).rejects.toThrow(message);
  });
});
