import { resolve } from "node:path";
import { Writable } from "node:stream";
import { defineCommand } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { oneOf, required, text } from "../frame/options.js";
import { displayPath } from "../print/display-path.js";
import { plain, plainBlock } from "../print/plain.js";
import { problemLines } from "../print/regrade.js";
import { runOrEvalArgument } from "./regrade.js";

/** A pipe gets the data exactly. A terminal would obey the escapes in an agent's answer. */
function standardOutput(): NodeJS.WritableStream {
  if (!process.stdout.isTTY) return process.stdout;
  return new Writable({
    decodeStrings: false,
    write: (piece: string, _, done) => void process.stdout.write(plainBlock(piece), done),
  });
}

const isClosedPipe = (error: unknown): boolean =>
  ["EPIPE", "EOF"].includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");

export const exportCommand = defineCommand({
  name: "export",
  summary: "Write a run or an eval as CSV, as chats to fine-tune on, or as rollouts with rewards",
  examples: [
    ["export latest --format csv --out results.csv", "One row for each run"],
    ["export latest --format sft", "Print the passing runs as chat JSON Lines"],
  ],
  positionals: { id: runOrEvalArgument },
  flags: {
    format: required(oneOf(["csv", "sft", "trl", "rl"], "What to write")),
    out: text("The file to write; the default is stdout"),
  },
  interruptible: true,
  async run({ id, format, out: given }, context) {
    const { silo, cwd, json, signal } = context;
    const file = given === "-" ? undefined : given;
    const out = file ?? standardOutput();
    const report = await silo
      .export(id, { format, out, array: json && file === undefined, signal })
      .catch((error: unknown) => {
        // A reader such as `head` has had all that it wants.
        if (!isClosedPipe(error)) throw error;
      });
    if (!report) return EXIT.ok;
    for (const line of problemLines(report.problems, "export")) context.note(line);
    for (const warning of report.warnings) context.note(`warning  ${plain(warning)}`);
    if (file !== undefined) {
      const place = displayPath(cwd, resolve(cwd, file));
      context.print(report, () => [
        `Exported ${report.exported} of ${report.runs} runs to ${place}`,
      ]);
    }
    return report.problems.length > 0 ? EXIT.error : EXIT.ok;
  },
});
