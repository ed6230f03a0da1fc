import { SiloError, type PatchOperation } from "@burn0/silo-core";
import { parseJson, type ToolCallReport } from "@burn0/silo-sdk";
import { defineCommand, defineGroup } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { parsed, required, text } from "../frame/options.js";
import { envFlag } from "../frame/shared-flags.js";
import { printList } from "../print/list.js";
import { formatJson, plainBlock } from "../print/plain.js";
import { scaffoldedLines } from "../print/scaffolded.js";
import { table } from "../print/table.js";

const positionals = { name: required(text("The tool's name")) };

const list = defineCommand({
  name: "list",
  summary: "List the registered tools",
  examples: [
    ["tool list --env demo", "Names and descriptions"],
    ["tool list --env demo --json", "With their input schemas"],
  ],
  flags: { env: envFlag },
  async run(input, context) {
    const env = await context.environment(input.env);
    printList(context, await env.tools.list(), {
      row: ({ name, description }) => [name, description.replace(/\s+/g, " ")],
      whenEmpty: "No tools yet. Add one with: npx @burn0/silo tool add NAME",
    });
  },
});

const add = defineCommand({
  name: "add",
  summary: "Write a tool's stub and register it",
  examples: [['tool add merge_leads --description "Merge two leads."', "Start a new tool"]],
  positionals,
  flags: { env: envFlag, description: text("What the agent is told about it") },
  async run({ name, description, ...input }, context) {
    const env = await context.environment(input.env);
    const stub = await env.tools.scaffold({ name, description });
    context.print({ ok: true, name, ...stub }, () =>
      scaffoldedLines(`tool "${name}"`, stub, env, context.cwd),
    );
  },
});

const call = defineCommand({
  name: "call",
  summary: "Try a tool on a fresh world, and save nothing",
  examples: [
    ["tool call forecast_report --env demo", "Print what it returns"],
    [`tool call get_account --input '{"accountId":"ACC-001"}'`, "With arguments"],
  ],
  positionals,
  flags: { env: envFlag, input: parsed("The tool's arguments, as a JSON object", parseJson) },
  async run({ name, input, env: envName }, context) {
    const env = await context.environment(envName);
    const report = await env.tools.call(name, input);
    throwIfUnknown(report);
    context.print(report, () => [formatJson(report.output)]);
    if (!context.json) {
      if (report.stack) context.note(plainBlock(report.stack));
      if (report.patch.length > 0) context.note(patchLines(report.patch).join("\n"));
    }
    return report.isError ? EXIT.negativeVerdict : EXIT.ok;
  },
});

/** To an agent an unknown tool is one more refusal. Here it is a mistyped name. */
function throwIfUnknown({ isError, output }: ToolCallReport): void {
  if (!isError) return;
  const { code, message } = output as { code: string; message: string };
  if (code === "tool_not_found") throw new SiloError(code, message);
}

function patchLines(patch: PatchOperation[]): string[] {
  const rows = patch.map((change) => [
    `  ${change.op}`,
    change.path,
    "value" in change ? JSON.stringify(change.value) : "",
  ]);
  return ["", "Changes (not saved):", ...table(rows)];
}

export const toolCommands = defineGroup({
  name: "tool",
  summary: "List, add and try an environment's tools",
  commands: [list, add, call],
});
