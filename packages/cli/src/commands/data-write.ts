import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { flagName, refuseOption } from "@burn0/silo-core/internal";
import { parseJson } from "@burn0/silo-sdk";
import { defineCommand, type Command } from "../frame/command.js";
import { oneOf, parsed, repeated, required, text, wholeNumber } from "../frame/options.js";
import { envFlag } from "../frame/shared-flags.js";
import { displayPath } from "../print/display-path.js";
import { plain } from "../print/plain.js";

const flags = {
  env: envFlag,
  file: text("A JSON, JSON Lines, CSV or TSV file to read"),
  data: parsed("The content itself, as JSON", parseJson),
  format: oneOf(["json", "jsonl", "csv", "tsv"], "The file's format, when its name does not say"),
  delimiter: text('The character between columns, such as ";" or "tab"'),
  decimal: oneOf(["point", "comma"], "The decimal mark"),
  encoding: text("The file's encoding, such as utf-8 or windows-1252"),
  headerRow: wholeNumber("The line that names the columns, from 1"),
  text: repeated(text("A column to keep as text")),
};

function defineWrite(
  about: Pick<Command, "summary" | "examples"> & { name: "add" | "update" },
): Command {
  return defineCommand({
    ...about,
    positionals: { name: required(text("The dataset's name")) },
    flags,
    async run({ name, env: envName, file, data, ...reading }, context) {
      checkSource(file, data, reading);
      const env = await context.environment(envName);
      const onNote = (note: string): void => context.note(plain(note));
      const dataset =
        file === undefined
          ? await env.data[about.name](name, data)
          : await env.data[`${about.name}File`](name, file, { ...reading, onNote });
      const done = about.name === "add" ? "Added" : "Updated";
      const path = displayPath(context.cwd, join(env.folder.dir, dataset.path));
      context.print({ ok: true, ...dataset }, () => [
        `${done} dataset "${plain(dataset.name)}" at ${path} (${dataset.bytes}B)`,
      ]);
    },
  });
}

function checkSource(file: string | undefined, data: unknown, reading: object): void {
  if (file !== undefined && data !== undefined) refuseOption("Give --file or --data, not both.");
  if (file !== undefined) return;
  if (data === undefined) {
    throw new SiloError("missing_option", "Give the content with --file FILE or --data JSON.");
  }
  const stray = Object.entries(reading).find(([, value]) => [value ?? []].flat().length > 0);
  if (stray) refuseOption(`--${flagName(stray[0])} goes with --file, not --data.`);
}

export const addData = defineWrite({
  name: "add",
  summary: "Create a dataset from a file or from JSON",
  examples: [
    [`data add regions --env demo --data '[{"id":"EU","name":"Europe"}]'`, "From JSON"],
    ["data add tickets --env demo --file tickets.csv --text zip", "From a spreadsheet"],
  ],
});

export const updateData = defineWrite({
  name: "update",
  summary: "Replace a dataset",
  examples: [["data update tickets --env demo --file tickets.csv", "Replace every row"]],
});
