import { resolve } from "node:path";
import { defineCommand } from "../frame/command.js";
import { required, text, wholeNumber } from "../frame/options.js";
import { envFlag } from "../frame/shared-flags.js";
import { displayPath } from "../print/display-path.js";
import { commandLine } from "../print/next-steps.js";
import { plain } from "../print/plain.js";

export const taskImport = defineCommand({
  name: "import",
  summary: "Make a task from the log of a conversation that went wrong",
  examples: [
    [
      "task import chat.json --id REFUND-TWICE",
      "Write the task, and the logged calls as its counterexample",
    ],
  ],
  positionals: {
    file: required(text("OpenAI or Anthropic messages, or OpenTelemetry GenAI spans")),
  },
  flags: {
    env: envFlag,
    id: required(text("The new task's id")),
    title: text("A short name; the default is the start of the instruction"),
    verifierId: { ...text("A verifier that exists; the default is a new stub"), flag: "verifier" },
    conversation: wholeNumber("Which of the file's conversations, from 1"),
  },
  async run({ env: name, ...options }, context) {
    const env = await context.environment(name);
    const imported = await env.tasks.import(options);
    const { task, files, records, results, unreproduced, reminder } = imported;
    const next = [
      "verifier",
      "add",
      task.verifierId,
      "--task",
      task.id,
      "--from-solution",
      "--env",
      env.name,
    ];
    context.print({ ok: true, ...imported }, () => [
      ...files.map((file) => `Wrote ${displayPath(context.cwd, resolve(env.folder.dir, file))}`),
      `Records in its worldPatch: ${records}`,
      `The world reproduces ${results - unreproduced.length} of ${results} logged results.`,
      ...unreproduced.map(({ call, tool, reason }) => plain(`  Call ${call}, ${tool}: ${reason}`)),
      reminder,
      ...(options.verifierId
        ? []
        : [
            `For its verifier, write the right calls in solutions/${task.id}.json, then run: ${commandLine(next)}`,
          ]),
    ]);
  },
});
