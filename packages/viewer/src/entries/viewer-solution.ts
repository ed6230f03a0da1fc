// Runs through `callIsolated`, since the environment and its solution are the user's code.
import { runAgent, type TraceEvent } from "@burn0/silo-core";
import {
  hashesOf,
  loadSpec,
  openEpisode,
  prepareEnvironment,
  seedKeyOf,
  setUpPlan,
  type TaskPlan,
} from "@burn0/silo-runner/internal";
import { type AgentSpec } from "@burn0/silo-runner";
import { entriesOf, usualLimit } from "../views/entries-of.js";
import { outcomeOf, verdictOf } from "../views/run-line.js";
import type { RunView } from "../views/shapes.js";

/** Plays a task's solution in memory. */
export async function playSolution(
  plan: TaskPlan,
  solution: AgentSpec,
  maxToolCalls: number,
): Promise<RunView> {
  const prepared = await prepareEnvironment(plan.environment);
  const setup = setUpPlan(prepared, plan);
  const agent = await (
    await loadSpec(solution)
  ).create(undefined, { guardProcessGroup: () => () => {} });
  const events: TraceEvent[] = [];
  const onEvent = (event: TraceEvent): void => void events.push(event);
  const { result } = await runAgent(
    openEpisode(prepared, plan, { setup, maxToolCalls, onEvent }),
    agent,
  );

  return {
    ...verdictOf(result),
    runId: "solution",
    taskId: plan.task.id,
    outcome: outcomeOf(result),
    reward: result.reward,
    seedHash: seedKeyOf(hashesOf(setup.seed)),
    entries: entriesOf(events, setup.seed.world, usualLimit(events)),
    steps: result.toolCalls,
    reruns: [],
    warnings: [],
    problems: [],
  };
}
