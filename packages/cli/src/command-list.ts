import { baselineCommands } from "./commands/baseline.js";
import { compareCommand } from "./commands/compare.js";
import { dataCommands } from "./commands/data.js";
import { doctorCommand } from "./commands/doctor.js";
import { envCommands } from "./commands/env.js";
import { evalCommand } from "./commands/eval.js";
import { evalsCommands } from "./commands/evals.js";
import { exportCommand } from "./commands/export.js";
import { initCommand } from "./commands/init.js";
import { judgeCommands } from "./commands/judge.js";
import { regradeCommand } from "./commands/regrade.js";
import { mcpCommand } from "./commands/mcp.js";
import { replayCommand } from "./commands/replay.js";
import { runCommand } from "./commands/run.js";
import { runsCommands } from "./commands/runs.js";
import { secretCommands } from "./commands/secret.js";
import { serveCommand } from "./commands/serve.js";
import { skillCommands } from "./commands/skill.js";
import { taskCommands } from "./commands/task.js";
import { testCommand } from "./commands/test-skill.js";
import { toolCommands } from "./commands/tool.js";
import { verifierCommands } from "./commands/verifier.js";
import { workerCommand } from "./commands/worker.js";
import { reportCommand, viewCommand } from "./commands/view.js";
import { defineGroup } from "./frame/command.js";

/** Every command, in the order that help lists them. */
export const allCommands = defineGroup({
  name: "silo",
  summary: "Define a simulated world, run any agent in it, and score what the agent did",
  examples: [
    ["init demo --template crm", "Create a ready-made environment"],
    ["task list", "See what it can be asked to do"],
    ["run --task TASK-004", "Run silo.agent.ts on a task"],
  ],
  commands: [
    initCommand,
    envCommands,
    dataCommands,
    taskCommands,
    toolCommands,
    verifierCommands,
    runCommand,
    evalCommand,
    runsCommands,
    evalsCommands,
    viewCommand,
    reportCommand,
    replayCommand,
    regradeCommand,
    judgeCommands,
    compareCommand,
    baselineCommands,
    exportCommand,
    mcpCommand,
    serveCommand,
    workerCommand,
    skillCommands,
    testCommand,
    secretCommands,
    doctorCommand,
  ],
});
