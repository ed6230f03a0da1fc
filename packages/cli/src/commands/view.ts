import { once } from "node:events";
import { defineCommand } from "../frame/command.js";
import { text, toggle, wholeNumber } from "../frame/options.js";
import { displayPath } from "../print/display-path.js";
import { runOrEvalArgument } from "./regrade.js";

/** Whether a person is at this terminal, on a machine that can show them a browser. */
function hasDisplay(): boolean {
  const { CI, SSH_CONNECTION, DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME } = process.env;
  if (!process.stdout.isTTY || CI || SSH_CONNECTION) return false;
  if (process.platform === "darwin" || process.platform === "win32") return true;
  return Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME);
}

export const viewCommand = defineCommand({
  name: "view",
  summary: "Browse evals, runs and environments in a local web page",
  examples: [
    ["view", "List the project's evals, runs and environments"],
    ["view latest", "Go straight to the last run or eval"],
  ],
  positionals: { id: text(runOrEvalArgument.description) },
  flags: {
    port: {
      ...wholeNumber("The port, or 0 for any free one", { min: 0, max: 65_535 }),
      defaultText: "7456, if it is free",
    },
    noOpen: toggle("Print the address, and start no browser"),
  },
  interruptible: true,
  async run({ id, port, noOpen }, context) {
    const open = !noOpen && !context.json && hasDisplay();
    const viewer = await context.silo.view({ id, port, open });
    context.print({ url: viewer.url, port: viewer.port }, () => [
      `Viewing at ${viewer.url}`,
      "Press Ctrl-C to stop.",
    ]);
    if (!context.signal.aborted) await once(context.signal, "abort");
    await viewer.close();
  },
});

export const reportCommand = defineCommand({
  name: "report",
  summary: "Write a run or an eval as one HTML file, to attach to a pull request",
  examples: [["report latest --out report.html", "Write the last run or eval"]],
  positionals: { id: runOrEvalArgument },
  flags: { out: { ...text("The file to write"), defaultText: "<id>.html" } },
  async run({ id, out }, context) {
    const report = await context.silo.report(id, { out });
    const { path, included, runs, leftOut } = report;
    context.print(report, () => [
      `Wrote ${displayPath(context.cwd, path)} with ${included} of ${runs} runs`,
      ...leftOut,
    ]);
  },
});
