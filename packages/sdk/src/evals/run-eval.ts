import { runSweep, type SweepReport, Tally } from "@burn0/silo-eval";
import { type EnvironmentFolder, getTask } from "@burn0/silo-project";
import { newId, type Rollout, type RolloutPlan } from "@burn0/silo-runner";
import type { ProjectContext } from "../project-context.js";
import {
  planRollouts,
  type RolloutOptions,
  wholeNumber,
  withExecutor,
} from "../rollouts/plan-rollouts.js";

export type EvalOptions = RolloutOptions & { tasks: string[]; runs?: number; concurrency?: number };

function* rolloutsOf(plans: RolloutPlan[], runs: number): Generator<Rollout> {
  for (let trial = 0; trial < runs; trial++) for (const plan of plans) yield { plan, trial };
}

export async function runEval(
  context: ProjectContext,
  folder: EnvironmentFolder,
  options: EvalOptions,
): Promise<SweepReport> {
  const runs = wholeNumber("runs", options.runs ?? 1);
  const concurrency = wholeNumber("concurrency", options.concurrency ?? 4);
  const tasks = options.tasks.map((id) => getTask(folder, id));
  const { plans, startExecutor } = await planRollouts(context, folder, tasks, options);
  const evalId = newId("eval");
  const rollouts = rolloutsOf(
    plans.map((plan) => ({ ...plan, evalId })),
    runs,
  );
  const tally = new Tally();
  const { signal } = options;
  await withExecutor(startExecutor(), signal, (executor) =>
    runSweep({ executor, rollouts, concurrency, signal, onRun: (run) => tally.add(run) }),
  );
  return tally.report(evalId);
}
