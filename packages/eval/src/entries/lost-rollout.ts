// Decides what becomes of a rollout whose queue worker was lost. It loads user code, so it is
// called in a child process.
import { importCompiled } from "@burn0/silo-project";
import type { Rollout, RolloutPlan, RunSummary } from "@burn0/silo-runner";
import { openRun, prepareEnvironment } from "@burn0/silo-runner/internal";

type Settings = { cwd: string; variables: NodeJS.ProcessEnv; giveUp: boolean };

async function hasOwnProcess({ config, agent: { module } }: RolloutPlan): Promise<boolean> {
  if (config.isolation === "process") return true;
  if (typeof module === "string") return false;
  const exports = await importCompiled(module);
  // CommonJS that was compiled from an ES module has its exports one level down.
  const inner = exports.default as Record<string, unknown> | undefined;
  return (inner?.default ? inner : exports).isolation === "process";
}

/** Stores an errored run for a rollout that must not start again. Gives null for one that may. */
export async function closeIfFinal(
  rollout: Rollout,
  { cwd, variables, giveUp }: Settings,
): Promise<RunSummary | null> {
  process.chdir(cwd);
  process.env = variables;
  if (!giveUp && !(await hasOwnProcess(rollout.plan))) return null;
  const why = giveUp ? "That kept happening" : "The agent has process isolation";
  const error = `The queue worker that ran this rollout was lost, and its trace with it. ${why}, so it was not run again.`;
  const run = openRun(await prepareEnvironment(rollout.plan.environment), rollout);
  return run.save(await run.episode.finish({ reason: "environment_error", error }));
}
