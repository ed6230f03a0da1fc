import { SiloError } from "@burn0/silo-core";
import type { Environment } from "@burn0/silo-sdk";
import { defineCommand } from "../frame/command.js";
import type { CommandContext } from "../frame/context.js";
import { text } from "../frame/options.js";
import { secretsFlag } from "../frame/skill-flags.js";
import { displayPath } from "../print/display-path.js";
import { nextStepLines, warnUnlessInstalled } from "../print/next-steps.js";
import { plain } from "../print/plain.js";
import { initSkill } from "./skill.js";

export const initCommand = defineCommand({
  name: "init",
  summary: "Create an environment from a template",
  examples: [
    ["init demo --template crm", "A ready-made sales pipeline"],
    ["init support", "An empty environment, for a domain of your own"],
  ],
  positionals: { name: text("The environment's name; asked for on a terminal when left out") },
  flags: {
    template: text("A built-in template, an installed package or a folder (default: blank)"),
    secrets: { ...secretsFlag, description: "Make a skill instead, which needs these secrets" },
  },
  async run({ name, template, secrets }, context) {
    if (secrets.length > 0) {
      if (name !== undefined && template === undefined) return initSkill(name, secrets, context);
      throw new SiloError(
        "invalid_option",
        "--secrets makes a skill, which needs a name and takes no --template. For example: silo init github-skill --secrets GITHUB_TOKEN",
      );
    }
    const choice = name === undefined ? await ask(context, template) : { name, template };
    const env = await context.silo.environments.create(choice);
    const { dir, manifest } = env.folder;
    const steps = await firstSteps(env);
    context.print({ ok: true, name: env.name, template: manifest.template, dir }, () => [
      plain(`Created environment "${env.name}" from ${env.templateTitle} at `) +
        displayPath(context.cwd, dir),
      ...nextStepLines(steps),
    ]);
    if (!context.json) warnUnlessInstalled(context);
  },
});

async function ask(
  { silo, json }: CommandContext,
  template: string | undefined,
): Promise<{ name: string; template: string }> {
  if (json || !process.stdin.isTTY || !process.stdout.isTTY) {
    throw new SiloError(
      "missing_option",
      '"silo init" needs <name>. For example: silo init demo --template crm',
    );
  }
  const { askForEnvironment } = await import("./init-prompts.js");
  return askForEnvironment(silo, template);
}

async function firstSteps(env: Environment): Promise<string[][]> {
  const here = ["--env", env.name];
  const validate = ["env", "validate", ...here];
  // The environment exists by now, and a template's broken task file is for validation to report.
  const tasks = await env.tasks.list().catch(() => undefined);
  if (!tasks) return [validate];
  if (tasks.length === 0) {
    const task = ["--id", "TASK-001", "--verifier", "VER-001", "--title", "Close a ticket"];
    return [
      ["tool", "add", "close_ticket", ...here],
      ["task", "add", ...task, "--instruction", "Close ticket TIC-001.", ...here],
      ["verifier", "add", "VER-001", "--task", "TASK-001", ...here],
      validate,
    ];
  }
  const steps = [["task", "list", ...here], validate];
  for (const { id } of tasks) {
    if (await env.tasks.findSolution(id)) {
      return [...steps, ["run", ...here, "--task", id, "--solution"]];
    }
  }
  return steps;
}
