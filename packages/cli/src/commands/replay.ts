import { defineCommand } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { replayLines } from "../print/replay.js";
import { runIdArgument } from "./runs.js";

export const replayCommand = defineCommand({
  name: "replay",
  summary: "Make a run's calls again on today's environment, and name the first that differs",
  examples: [["replay latest", "See whether an edit changed how the last run goes"]],
  positionals: { id: runIdArgument },
  async run({ id }, context) {
    const report = await context.silo.runs.replay(id);
    context.print(report, () => replayLines(report));
    return report.same ? EXIT.ok : EXIT.negativeVerdict;
  },
});
