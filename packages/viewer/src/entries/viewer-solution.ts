// Runs through `callIsolated`, since the environment and its solution are the user's code.
import { runAgent, type TraceEvent } from "@burn0/silo-core";
import type { CompiledModule } from "@burn0/silo-project";
import { importDefault } from "@burn0/silo-project/internal";
import {
  hashOf,
  openEpisode,
  prepareEnvironment,
  type TaskPlan,
} from "@burn0/silo-runner/internal";
import { entriesOf, usualLimit } from "../views/entries-of.js";
import { outcomeOf, verdictOf } from "../views/run-line.js";
import type { RunView } from "../views/shapes.js";

/** Plays a task's solution in memory. */
export async function playSolution(
  plan: TaskPlan,
  solution: CompiledModule,
  maxToolCalls: number,
): Promise<RunView> {
  const prepared = await prepareEnvironment(plan.environment);
  const { seed } = prepared;
  const { default: agent } = await importDefault(solution, `The solution of ${plan.task.id}`);
  const events: TraceEvent[] = [];
  const onEvent = (event: TraceEvent): void => void events.push(event);
  const { result } = await runAgent(openEpisode(prepared, plan, { maxToolCalls, onEvent }), agent);

  return {
    ...verdictOf(result),
    runId: "solution",
    taskId: plan.task.id,
    outcome: outcomeOf(result),
    reward: result.reward,
    seedHash: hashOf(JSON.stringify(seed)),
    entries: entriesOf(events, seed, usualLimit(events)),
    steps: result.toolCalls,
    reruns: [],
    warnings: [],
    problems: [],
  };
}
