import { defineCommand } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { checkLines } from "../print/checks.js";

export const doctorCommand = defineCommand({
  name: "doctor",
  summary: "Check this machine and this project, with a fix for each problem",
  examples: [["doctor", "See whether everything that Silo needs works"]],
  async run(_, context) {
    const report = await context.silo.doctor();
    context.print(report, () => checkLines(report.checks));
    return report.ok ? EXIT.ok : EXIT.negativeVerdict;
  },
});
