import { once } from "node:events";
import { messageOf } from "@burn0/silo-core/internal";
import type { RunReport } from "@burn0/silo-sdk";
import { SERVE_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand } from "../frame/command.js";
import { envFlag } from "../frame/shared-flags.js";
import { displayPath } from "../print/display-path.js";
import { plain } from "../print/plain.js";
import { brokenRulesNote, field, verdictWord } from "../print/verdict.js";

function runLine(run: RunReport): string {
  const line = `${run.runId}  ${run.taskId}  ${verdictWord(run)}  ${run.reward.toFixed(2)}`;
  return plain(
    [line, brokenRulesNote(run.violations), run.error ?? [], run.warnings].flat().join("  "),
  );
}

export const serveCommand = defineCommand({
  name: "serve",
  summary: "Serve episodes to a trainer, over MCP and OpenEnv",
  examples: [
    ["serve --env demo", "Serve every task on 127.0.0.1:8000"],
    ["serve --host 0.0.0.0 --token-file ./token", "Serve other machines"],
  ],
  flags: { env: envFlag, ...SERVE_OPTIONS },
  interruptible: true,
  async run({ env: name, ...options }, context) {
    const env = await context.environment(name);
    const server = await env.serve({
      ...options,
      onNotice: (notice) => context.note(plain(notice)),
      onRun: (run) => context.note(runLine(run)),
      onError: (error) => context.note(`warning  A run was not saved: ${plain(messageOf(error))}`),
    });
    const { url, port, tasks, tokenFile } = server;
    context.print({ environment: env.name, url, port, tasks, tokenFile }, () => [
      field("Serving", `${env.name} at ${url}`),
      field("Tasks", `${tasks.length}${options.variants ? ", counting each family as one" : ""}`),
      field("OpenEnv", `${url.replace("http", "ws")}/ws`),
      field("Token", tokenFile ? `in ${displayPath(context.cwd, tokenFile)}` : "as given"),
    ]);
    if (!context.signal.aborted) await once(context.signal, "abort");
    await server.close();
  },
});
