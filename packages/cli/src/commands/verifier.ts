import { defineCommand, defineGroup } from "../frame/command.js";
import { required, text, toggle } from "../frame/options.js";
import { envFlag } from "../frame/shared-flags.js";
import { printList } from "../print/list.js";
import { draftedLines, scaffoldedLines } from "../print/scaffolded.js";

const list = defineCommand({
  name: "list",
  summary: "List the registered verifiers",
  examples: [["verifier list --env demo", "Each verifier's id, task and name"]],
  flags: { env: envFlag },
  async run(input, context) {
    const env = await context.environment(input.env);
    printList(context, await env.verifiers.list(), {
      row: ({ id, taskId, name }) => [id, taskId ?? "-", name],
      whenEmpty: "No verifiers yet. Add one with: npx @burn0/silo verifier add ID --task TASK",
    });
  },
});

const add = defineCommand({
  name: "add",
  summary: "Write a verifier's stub and register it",
  examples: [
    ["verifier add VER-007 --task TASK-007 --env demo", "Start a task's verifier"],
    ["verifier add VER-007 --task TASK-007 --from-solution", "Ask for what the solution does"],
  ],
  positionals: { id: required(text("The verifier's id")) },
  flags: {
    env: envFlag,
    task: required(text("The id of the task that it grades")),
    name: text("A short name, for lists and reports"),
    fromSolution: toggle("Write its checks from what the task's solution changes"),
  },
  async run({ id, task: taskId, name, ...input }, context) {
    const env = await context.environment(input.env);
    if (input.fromSolution) {
      const drafted = await env.verifiers.fromSolution({ id, taskId, name });
      return context.print({ ok: true, id, taskId, ...drafted }, () =>
        draftedLines({ id, taskId }, drafted, env, context.cwd),
      );
    }
    const stub = await env.verifiers.scaffold({ id, taskId, name });
    context.print({ ok: true, id, taskId, ...stub }, () =>
      scaffoldedLines(`verifier "${id}"`, stub, env, context.cwd),
    );
  },
});

export const verifierCommands = defineGroup({
  name: "verifier",
  summary: "List and add an environment's verifiers",
  commands: [list, add],
});
