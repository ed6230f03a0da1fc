import { stripVTControlCharacters } from "node:util";
import type { RunReport } from "@burn0/silo-sdk";
import { MCP_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand } from "../frame/command.js";
import type { CommandContext } from "../frame/context.js";
import { EXIT } from "../frame/exit.js";
import { watchInterrupts } from "../frame/interrupts.js";
import { required, text } from "../frame/options.js";
import { envFlag } from "../frame/shared-flags.js";
import { displayPath } from "../print/display-path.js";
import { formatJson, plain, plainBlock } from "../print/plain.js";
import { field, usageLines, verdictLines } from "../print/verdict.js";
import { exitCodeOf } from "./run.js";

/** On stderr even under --json, since stdout is the client's. Clients copy stderr to a log file. */
function tell(context: CommandContext, report: RunReport): void {
  for (const warning of report.warnings) context.note(`warning  ${plainBlock(warning, "  ")}`);
  if (context.json) return context.note(formatJson(report));
  const lines = [
    field("Task", plain(report.taskId)),
    ...verdictLines(report, report.durationMs),
    ...usageLines(report),
    "",
    `  Run saved: ${displayPath(context.cwd, report.runDir)}`,
  ];
  context.note(stripVTControlCharacters(lines.join("\n")));
}

export const mcpCommand = defineCommand({
  name: "mcp",
  summary: "Serve one episode to an MCP client over stdio, and grade it",
  examples: [["mcp --env demo --task TASK-004", "The command to give an MCP client"]],
  flags: { env: envFlag, task: required(text("The task's id")), ...MCP_OPTIONS },
  async run({ env: name, ...options }, context) {
    const env = await context.environment(name);
    // A signal is how many clients hang up, so it leads to a verdict and not to exit code 130.
    const hangUp = watchInterrupts();
    hangUp.start();
    try {
      if (process.stdin.isTTY) context.note("Waiting for an MCP client on stdin. Ctrl-C stops.");
      const report = await env.mcp({
        ...options,
        signal: hangUp.signal,
        onRun: (stored) => tell(context, stored),
      });
      if (report) return exitCodeOf(report);
      context.note("The client left without calling a tool, so no run was saved.");
      return EXIT.ok;
    } finally {
      hangUp.stop();
    }
  },
});
