// What the runner asks of an environment outside a rollout. Each runs through `callIsolated`.
import {
  check,
  createEpisode,
  type PatchOperation,
  type SiloTask,
  type ToolDefinition,
  type TraceEvent,
} from "@burn0/silo-core";
import type { CompiledEnvironment } from "@burn0/silo-project";
import { prepareEnvironment } from "../prepare-environment.js";

export { replayHere } from "../replay/replay-here.js";

export type EnvironmentDescription = {
  tools: ToolDefinition[];
  verifiers: { id: string; taskId: string; name: string }[];
};

export type ToolTrial = {
  output: unknown;
  isError: boolean;
  patch: PatchOperation[];
  stack?: string;
};

export async function describeHere(compiled: CompiledEnvironment): Promise<EnvironmentDescription> {
  const { tools, module } = await prepareEnvironment(compiled);
  return {
    tools,
    verifiers: module.verifiers.map(({ id, taskId, name }) => ({ id, taskId, name })),
  };
}

export async function callHere(
  compiled: CompiledEnvironment,
  name: string,
  input: unknown,
): Promise<ToolTrial> {
  const { module, seed, limits } = await prepareEnvironment(compiled);
  // An episode needs a task, and this one is never graded.
  const task: SiloTask = { id: "", title: "", instruction: "", difficulty: "", verifierId: "" };
  const verifiers = [{ id: "", taskId: "", name: "", check: () => [check("", false)] }];
  const events: TraceEvent[] = [];
  const onEvent = (event: TraceEvent): void => void events.push(event);
  const episode = createEpisode({
    environment: { ...module, verifiers },
    task,
    seed,
    limits,
    onEvent,
  });
  const { output, isError = false } = await episode.callTool(name, input);
  const result = events.find((event) => event.type === "tool_result");
  return { output, isError, patch: result?.patch ?? [], stack: result?.stack };
}
