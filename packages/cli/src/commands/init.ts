import { SiloError } from "@burn0/silo-core";
import type { Environment } from "@burn0/silo-sdk";
import { defineCommand } from "../frame/command.js";
import type { CommandContext } from "../frame/context.js";
import { duration, repeated, text } from "../frame/options.js";
import { secretsFlag } from "../frame/skill-flags.js";
import { displayPath } from "../print/display-path.js";
import { importLines } from "../print/import-lines.js";
import { nextStepLines, warnUnlessInstalled } from "../print/next-steps.js";
import { plain } from "../print/plain.js";
import { initSkill } from "./skill.js";

export const initCommand = defineCommand({
  name: "init",
  summary: "Create an environment from a template, an OpenAPI file or a list of tools",
  examples: [
    ["init demo --template crm", "A ready-made sales pipeline"],
    ["init support", "An empty environment, for a domain of your own"],
    ["init billing --openapi billing.yaml", "A stateful copy of your own API"],
  ],
  positionals: { name: text("The environment's name; asked for on a terminal when left out") },
  flags: {
    template: text("A built-in template, an installed package or a folder (default: blank)"),
    openapi: text("An OpenAPI or Swagger file, as JSON or YAML; run it again to add what is new"),
    tools: text("A file of OpenAI, Anthropic or MCP tool definitions"),
    mcp: text("A command that starts an MCP server on stdio; its tools are only listed"),
    include: repeated(text("Import only the paths, names or tags that match this glob")),
    timeoutMs: duration("How long --mcp waits for the list (default: 30s)"),
    secrets: { ...secretsFlag, description: "Make a skill instead, which needs these secrets" },
  },
  async run({ name, template, secrets, ...source }, context) {
    const imports = (source.openapi ?? source.tools ?? source.mcp) !== undefined;
    if (secrets.length > 0) {
      if (name !== undefined && template === undefined && !imports)
        return initSkill(name, secrets, context);
      throw new SiloError(
        "invalid_option",
        "--secrets makes a skill, which needs a name and takes no --template. For example: silo init github-skill --secrets GITHUB_TOKEN",
      );
    }
    if (name === undefined && imports) {
      throw new SiloError(
        "missing_option",
        '"silo init" needs <name>. For example: silo init billing --openapi billing.yaml',
      );
    }
    const choice = name === undefined ? await ask(context, template) : { name, template };
    const env = await context.silo.environments.create({ ...choice, ...source });
    const { imported } = env;
    const { dir, manifest } = env.folder;
    const steps = await firstSteps(env);
    context.print({ ok: true, name: env.name, template: manifest.template, dir, imported }, () => [
      plain(
        `${imported?.created === false ? "Updated" : "Created"} environment "${env.name}" from ${env.templateTitle} at `,
      ) + displayPath(context.cwd, dir),
      ...(imported ? importLines(imported) : []),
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
