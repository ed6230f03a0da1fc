// Runs through `callIsolated`, since the environment and its solution are the user's code.
import {
  type Agent,
  createEpisode,
  runAgent,
  SiloError,
  type SiloTask,
  type TraceEvent,
} from "@burn0/silo-core";
import { type CompiledEnvironment, type CompiledModule, importCompiled } from "@burn0/silo-project";
import { hashOf, prepareEnvironment } from "@burn0/silo-runner/internal";
import { entriesOf, usualLimit } from "../views/entries-of.js";
import { outcomeOf, verdictOf } from "../views/run-line.js";
import type { RunView } from "../views/shapes.js";

/** Plays a task's solution in memory. */
export async function playSolution(
  compiled: CompiledEnvironment,
  solution: CompiledModule,
  task: SiloTask,
  maxToolCalls: number,
): Promise<RunView> {
  const { module: environment, seed, limits } = await prepareEnvironment(compiled);
  const { default: agent } = await importCompiled(solution);
  if (typeof agent !== "function") {
    const message = `The solution of ${task.id} must have a function as its default export.`;
    throw new SiloError("agent_load_failed", message);
  }
  const events: TraceEvent[] = [];
  const onEvent = (event: TraceEvent): void => void events.push(event);
  const { policy } = compiled;
  const episode = createEpisode({ environment, seed, limits, task, policy, maxToolCalls, onEvent });
  const { result } = await runAgent(episode, agent as Agent);

  return {
    ...verdictOf(result),
    runId: "solution",
    taskId: task.id,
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
