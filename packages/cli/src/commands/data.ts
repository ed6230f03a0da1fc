import { defineCommand, defineGroup } from "../frame/command.js";
import { required, text, toggle } from "../frame/options.js";
import { envFlag } from "../frame/shared-flags.js";
import { printList } from "../print/list.js";
import { formatJson, plain } from "../print/plain.js";
import { addData, updateData } from "./data-write.js";

const positionals = { name: required(text("The dataset's name")) };

const list = defineCommand({
  name: "list",
  summary: "List the datasets, with their sizes",
  examples: [["data list --env demo", "Every dataset"]],
  flags: { env: envFlag },
  async run(input, context) {
    const env = await context.environment(input.env);
    printList(context, await env.data.list(), {
      row: ({ name, path, bytes }) => [name, path, `${bytes}B`],
      columns: [{ minWidth: 14 }, {}, { align: "right" }],
      whenEmpty: "No datasets yet. Add one with: npx @burn0/silo data add NAME --file FILE",
    });
  },
});

const show = defineCommand({
  name: "show",
  summary: "Print a dataset",
  examples: [["data show stages --env demo", "Print data/stages.json"]],
  positionals,
  flags: { env: envFlag },
  async run(input, context) {
    const env = await context.environment(input.env);
    const value = await env.data.get(input.name);
    context.print(value, () => [formatJson(value)]);
  },
});

const remove = defineCommand({
  name: "remove",
  summary: "Delete a dataset",
  examples: [["data remove regions --env demo", "Refused while the code imports it"]],
  positionals,
  flags: { env: envFlag, force: toggle("Delete it even though the code imports it") },
  async run({ name, force, ...input }, context) {
    const env = await context.environment(input.env);
    await env.data.remove(name, { force });
    context.print({ ok: true, name }, () => [plain(`Removed dataset "${name}"`)]);
  },
});

export const dataCommands = defineGroup({
  name: "data",
  summary: "Manage an environment's datasets",
  commands: [list, show, addData, updateData, remove],
});
