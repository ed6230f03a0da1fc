import { BASELINE_CHECK_OPTIONS, BASELINE_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand, defineGroup } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { envFlag } from "../frame/shared-flags.js";
import { checkedLines, recordedLines } from "../print/baseline.js";

const record = defineCommand({
  name: "record",
  summary: "Run each task once, and keep the results and state changes in a file for git",
  examples: [
    ["baseline record --solution", "Record what the reference solutions do"],
    ["baseline record --task TASK-002", "Accept a change to one task"],
  ],
  flags: { env: envFlag, ...BASELINE_OPTIONS },
  interruptible: true,
  async run({ env: name, ...options }, context) {
    const env = await context.environment(name);
    const report = await env.baseline.record({ ...options, signal: context.signal });
    context.print(report, () => recordedLines(report, context.cwd));
    return report.ok ? EXIT.ok : EXIT.error;
  },
});

const check = defineCommand({
  name: "check",
  summary: "Run each task again, and print what differs from the baseline",
  examples: [
    ["baseline check --solution", "Exit 1 if the environment behaves differently"],
    ["baseline check --ignore agentOutput", "Let the agent word its answers anew"],
  ],
  flags: { env: envFlag, ...BASELINE_CHECK_OPTIONS },
  interruptible: true,
  async run({ env: name, ...options }, context) {
    const env = await context.environment(name);
    const report = await env.baseline.check({ ...options, signal: context.signal });
    context.print(report, () => checkedLines(report, context.cwd));
    if (report.ok) return EXIT.ok;
    // An environment that now breaks has changed. A provider that is down shows nothing.
    const hasChanged =
      report.newTasks.length + report.missingTasks.length > 0 ||
      report.tasks.some((task) => task.status === "changed") ||
      report.errored.some((run) => run.terminationReason === "environment_error");
    return hasChanged ? EXIT.negativeVerdict : EXIT.error;
  },
});

export const baselineCommands = defineGroup({
  name: "baseline",
  summary: "Record how tasks go, and check later that nothing has changed",
  commands: [record, check],
});
