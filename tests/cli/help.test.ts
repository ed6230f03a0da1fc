import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { allCommands } from "../../packages/cli/src/command-list.js";
import { findCommand } from "../../packages/cli/src/frame/find-command.js";
import { formatHelp } from "../../packages/cli/src/frame/format-help.js";
import { readInput } from "../../packages/cli/src/frame/read-input.js";
import { splitArguments } from "../../packages/cli/src/frame/split-arguments.js";

const docs = new URL("../../docs/", import.meta.url);
const pages = readdirSync(docs, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".md"))
  .map((file) => readFileSync(new URL(file, docs), "utf8"));

function everyCommand(target, parents: string[] = []) {
  const path = [...parents, target.name];
  const below = (target.commands ?? []).flatMap((command) => everyCommand(command, path));
  return [{ title: path.join(" "), path, target }, ...below];
}

const mentions = (page, words) => new RegExp(`${words}(?![\\w-])`).test(page);
const wordsOf = (line) =>
  [...line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map((match) => match[1] ?? match[2] ?? match[3]);

describe.each(everyCommand(allCommands))("$title", ({ title, path, target }) => {
  it("is in the docs, and so is each flag in its help", async () => {
    const help = await formatHelp(target, path);
    const flags = [...help.matchAll(/^ +(--[a-z-]+)/gm)].map((match) => match[1]);
    const about = pages.filter((page) => mentions(page, title));
    expect(flags).toContain("--json");
    expect(about.length, `No page under docs/ names "${title}"`).toBeGreaterThan(0);
    expect(flags.filter((flag) => !pages.some((page) => mentions(page, flag)))).toEqual([]);
  });

  it("has examples that parse", () => {
    for (const [example] of target.examples) {
      const found = findCommand(allCommands, wordsOf(example));
      const line = splitArguments(found.target, found.path, found.remaining);
      expect(line.problem, example).toBeUndefined();
      expect(found.path.slice(0, path.length), example).toEqual(path);
      expect(() => readInput(found.target, found.path, line), example).not.toThrow();
    }
  });
});
