// Decides what becomes of a rollout whose queue worker was lost. It loads user code, so it is
// called in a child process.
import { importDefault } from "@burn0/silo-project/internal";
import type { Rollout, RolloutPlan, RunSummary } from "@burn0/silo-runner";
import { openRun, prepareEnvironment } from "@burn0/silo-runner/internal";

async function hasOwnProcess({ config, agent }: RolloutPlan): Promise<boolean> {
  if (config.isolation === "process") return true;
  if (typeof agent.module === "string" || agent.solves !== undefined) return false;
  return (await importDefault(agent.module, `The agent ${agent.label}`)).isolation === "process";
}

/** Stores an errored run for a rollout that must not start again. Gives null for one that may. */
export async function closeIfFinal(rollout: Rollout, giveUp: boolean): Promise<RunSummary | null> {
  if (!giveUp && !(await hasOwnProcess(rollout.plan))) return null;
  const why = giveUp ? "That kept happening" : "The agent has process isolation";
  const error = `The queue worker that ran this rollout was lost, and its trace with it. ${why}, so it was not run again.`;
  const run = openRun(await prepareEnvironment(rollout.plan.environment), rollout);
  return run.save(await run.episode.finish({ reason: "environment_error", error }));
}
