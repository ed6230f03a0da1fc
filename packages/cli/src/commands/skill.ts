import { realpathSync } from "node:fs";
import { defineCommand, defineGroup } from "../frame/command.js";
import type { CommandContext } from "../frame/context.js";
import { EXIT } from "../frame/exit.js";
import { required, text, toggle } from "../frame/options.js";
import {
  reportingSkillErrors,
  secretsFlag,
  skillArguments,
  skillFile,
  skillTimeout,
} from "../frame/skill-flags.js";
import { displayPath } from "../print/display-path.js";
import { nextStepLines, warnUnlessInstalled } from "../print/next-steps.js";
import { formatJson } from "../print/plain.js";

export async function initSkill(
  name: string,
  given: string[][],
  context: CommandContext,
): Promise<void> {
  const secrets = given.flat();
  const skill = await context.silo.skills.create({ name, secrets });
  const file = displayPath(context.cwd, skill.files[0] as string);
  context.print({ ok: true, ...skill }, () => [
    `Created skill "${skill.name}":`,
    ...skill.files.map((path) => `  ${displayPath(context.cwd, path)}`),
    ...nextStepLines([
      ...secrets.map((secret) => ["secret", "set", secret]),
      ["test", file, "greet", "--name", "Ada"],
    ]),
  ]);
  if (!context.json) warnUnlessInstalled(context);
}

const init = defineCommand({
  name: "init",
  summary: "Write a new skill's skill.ts and SKILL.md",
  examples: [["skill init github-skill --secrets GITHUB_TOKEN", "A skill that needs a token"]],
  positionals: { name: required(text("The skill's name, and its folder")) },
  flags: { secrets: secretsFlag },
  run: ({ name, secrets }, context) => initSkill(name, secrets, context),
});

const streams = () => ({ input: process.stdin, output: process.stdout });

const run = defineCommand({
  name: "run",
  summary: "Run one of a skill's tools, in isolation",
  examples: [
    ["skill run github-skill greet --name Ada", "Print what the model should read"],
    ["skill run github-skill greet --name Ada --json", "With the data for programs"],
    ["skill run github-skill --help", "List the skill's tools and their flags"],
  ],
  positionals: { skill: skillFile, args: skillArguments },
  flags: { timeoutMs: skillTimeout },
  passThrough: true,
  interruptible: true,
  run({ skill, args, timeoutMs }, { silo, json, signal }) {
    return reportingSkillErrors(json || args.includes("--json"), () =>
      silo.skills.run(skill, { ...streams(), args, json, timeoutMs, signal }),
    );
  },
});

const mcp = defineCommand({
  name: "mcp",
  summary: "Serve a skill's tools to an MCP client over stdio",
  examples: [["skill mcp github-skill", "What an MCP client starts"]],
  positionals: { skill: skillFile },
  flags: { timeoutMs: skillTimeout },
  interruptible: true,
  run: ({ skill, timeoutMs }, { silo, signal }) =>
    silo.skills.run(skill, { ...streams(), args: [], mcp: true, timeoutMs, signal }),
});

const config = defineCommand({
  name: "config",
  summary: "Print the configuration for an MCP client such as Claude Desktop",
  examples: [["skill config github-skill", "JSON to paste into the client's settings"]],
  positionals: { skill: skillFile },
  async run({ skill }, context) {
    const settings = await context.silo.skills.mcpConfig(
      skill,
      realpathSync(process.argv[1] as string),
    );
    context.print(settings, () => [formatJson(settings)]);
  },
});

const docs = defineCommand({
  name: "docs",
  summary: "Regenerate a skill's SKILL.md from its code",
  examples: [
    ["skill docs github-skill", "After changing its tools"],
    ["skill docs github-skill --check", "In CI: exit 1 if it is out of date"],
  ],
  positionals: { skill: skillFile },
  flags: { check: toggle("Write nothing, and exit 1 if it is out of date") },
  async run({ skill, check }, context) {
    const report = await context.silo.skills.docs(skill, { check });
    const ok = report.wasCurrent || !check;
    const path = displayPath(context.cwd, report.path);
    context.print({ ok, ...report }, () => [
      report.wasCurrent
        ? `${path} is up to date.`
        : ok
          ? `Wrote ${path}.`
          : `${path} is out of date. Run this without --check.`,
    ]);
    return ok ? EXIT.ok : EXIT.negativeVerdict;
  },
});

export const skillCommands = defineGroup({
  name: "skill",
  summary: "Write and run single-file agent tools that keep secrets from the model",
  commands: [init, run, mcp, config, docs],
});
