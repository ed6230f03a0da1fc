import { SiloError, type SiloTask } from "@burn0/silo-core";
import { givenOptions } from "@burn0/silo-core/internal";
import { defineCommand, defineGroup } from "../frame/command.js";
import { repeated, required, text, toggle } from "../frame/options.js";
import { envFlag } from "../frame/shared-flags.js";
import { printList } from "../print/list.js";
import { plain, plainBlock } from "../print/plain.js";
import { table } from "../print/table.js";
import { taskImport } from "./task-import.js";

const positionals = { task: text("The task's id") };
const idFlags = { env: envFlag, id: text("The task's id, in place of <task>") };
const fields = {
  title: text("A short name, for lists and reports; a new task's default is its id"),
  instruction: text("What the agent is told"),
  verifierId: { ...text("The id of the verifier that grades it"), flag: "verifier" },
  difficulty: text("easy, medium or hard; a new task's default is medium"),
  tags: { ...repeated(text("A tag; those given replace the task's tags")), flag: "tag" },
};

function idOf({ task, id }: { task: string | undefined; id: string | undefined }): string {
  if (task !== undefined && id !== undefined && task !== id) {
    throw new SiloError("invalid_option", `Give one id, not both "${task}" and --id "${id}".`);
  }
  const given = task ?? id;
  if (given === undefined) {
    throw new SiloError("missing_option", "Give the task's id, for example --id TASK-001.");
  }
  return given;
}

function taskLines({ instruction, ...task }: SiloTask): string[] {
  const rows = Object.entries(task).map(([field, value]) => [
    field,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return [...table(rows), "", plainBlock(instruction)];
}

const list = defineCommand({
  name: "list",
  summary: "List the tasks",
  examples: [
    ["task list --env demo", "Each task's id, difficulty, verifier and title"],
    ["task list --families", "Each family's id, difficulty and title"],
  ],
  flags: { env: envFlag, families: toggle("List the families in place of the fixed tasks") },
  async run(input, context) {
    const env = await context.environment(input.env);
    if (input.families) {
      return printList(context, await env.tasks.families(), {
        row: ({ id, difficulty, title }) => [id, difficulty, title],
        whenEmpty: "No families yet. Make one with defineFamily, and export it in families.",
      });
    }
    printList(context, await env.tasks.list(), {
      row: ({ id, difficulty, verifierId, title }) => [id, difficulty, verifierId, title],
      columns: [{}, { minWidth: "medium".length }],
      whenEmpty:
        "No tasks yet. To add one, see: npx @burn0/silo task add --help\nFamilies are listed apart, with --families.",
    });
  },
});

const show = defineCommand({
  name: "show",
  summary: "Print a task",
  examples: [
    ["task show TASK-001 --env demo", "Its fields and its instruction"],
    ["task show PAY-RUN@17", "A variant, with its params"],
  ],
  positionals,
  flags: idFlags,
  async run(input, context) {
    const env = await context.environment(input.env);
    const task = await env.tasks.get(idOf(input));
    context.print(task, () => taskLines(task));
  },
});

const add = defineCommand({
  name: "add",
  summary: "Create a task",
  examples: [
    [
      'task add --id TASK-007 --title "Count leads" --instruction "How many leads are there?" --verifier VER-007',
      "Write tasks/TASK-007.json",
    ],
  ],
  positionals,
  flags: {
    ...idFlags,
    ...fields,
    instruction: required(fields.instruction),
    verifierId: required(fields.verifierId),
  },
  async run({ env: name, task: word, id, ...values }, context) {
    const env = await context.environment(name);
    const given = givenOptions(fields, values);
    const task = await env.tasks.add({ id: idOf({ task: word, id }), ...given });
    context.print(task, () => [plain(`Added task "${task.id}"`)]);
  },
});

const update = defineCommand({
  name: "update",
  summary: "Change some of a task's fields, and keep the rest",
  examples: [["task update TASK-007 --difficulty hard", "Change one field"]],
  positionals,
  flags: { ...idFlags, ...fields },
  async run({ env: name, task: word, id: idFlag, ...values }, context) {
    const id = idOf({ task: word, id: idFlag });
    const changes = givenOptions(fields, values);
    if (Object.keys(changes).length === 0) {
      throw new SiloError(
        "missing_option",
        "Say what to change: --title, --instruction, --verifier, --difficulty or --tag.",
      );
    }
    const env = await context.environment(name);
    const task = await env.tasks.update(id, changes);
    context.print(task, () => [plain(`Updated task "${task.id}"`)]);
  },
});

const remove = defineCommand({
  name: "remove",
  summary: "Delete a task, and leave its verifier and solution",
  examples: [["task remove TASK-007 --env demo", "Delete tasks/TASK-007.json"]],
  positionals,
  flags: idFlags,
  async run(input, context) {
    const id = idOf(input);
    const env = await context.environment(input.env);
    await env.tasks.remove(id);
    context.print({ ok: true, id }, () => [plain(`Removed task "${id}"`)]);
  },
});

export const taskCommands = defineGroup({
  name: "task",
  summary: "Manage an environment's tasks",
  commands: [list, show, add, taskImport, update, remove],
});
