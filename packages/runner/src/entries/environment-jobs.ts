// What the runner asks of an environment outside a rollout. Each runs through `callIsolated`.
import {
  check,
  type PatchOperation,
  type SiloTask,
  type ToolDefinition,
  type TraceEvent,
} from "@burn0/silo-core";
import {
  familiesOf,
  type FamilySummary,
  summariseFamily,
  withoutReorders,
} from "@burn0/silo-core/internal";
import { type CompiledEnvironment, importEnvironment } from "@burn0/silo-project";
import { importCompiled } from "@burn0/silo-project/internal";
import { openEpisode, setUpPlan } from "../episodes/open-episode.js";
import { loadJudge } from "../load-judge.js";
import { loadModelFile } from "../load-model-file.js";
import { loadUser } from "../load-user.js";
import { prepareEnvironment } from "../prepare-environment.js";
import type { PluginSpec } from "../rollout.js";

export { pairHere } from "../episodes/pair-injections.js";
export { playUngradedHere } from "../episodes/play-ungraded.js";
export { replayHere } from "../replay/replay-here.js";

export type EnvironmentDescription = {
  tools: ToolDefinition[];
  verifiers: { id: string; taskId?: string; name: string }[];
};

export type FileModel = { provider: string; modelId: string };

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

export async function familiesHere(compiled: CompiledEnvironment): Promise<FamilySummary[]> {
  return familiesOf(await importEnvironment(compiled)).map(summariseFamily);
}

export async function loadPluginHere(role: "user" | "judge", spec: PluginSpec): Promise<void> {
  if (role === "judge") await loadJudge(spec, process.env);
  else (await loadUser({ user: spec }))?.();
}

export async function canImportHere(spec: PluginSpec): Promise<boolean> {
  const file = spec.modelFile ?? spec.module;
  if (typeof file === "string") return true;
  return importCompiled(file).then(
    () => true,
    () => false,
  );
}

export async function modelOfFileHere(spec: PluginSpec): Promise<FileModel | undefined> {
  const { provider, modelId } = Object((await loadModelFile(spec))?.default) as Partial<FileModel>;
  return typeof provider === "string" && modelId ? { provider, modelId } : undefined;
}

export async function makeHere(
  environment: CompiledEnvironment,
  task: SiloTask,
): Promise<SiloTask> {
  return setUpPlan(await prepareEnvironment(environment), { environment, task }).task;
}

export async function callHere(
  compiled: CompiledEnvironment,
  name: string,
  input: unknown,
): Promise<ToolTrial> {
  const prepared = await prepareEnvironment(compiled);
  // An episode needs a task, and this one is never graded.
  const task: SiloTask = { id: "", title: "", instruction: "", difficulty: "", verifierId: "" };
  const verifiers = [{ id: "", taskId: "", name: "", check: () => [check("", false)] }];
  const events: TraceEvent[] = [];
  const onEvent = (event: TraceEvent): void => void events.push(event);
  const ungraded = { ...prepared, module: { ...prepared.module, verifiers } };
  const episode = openEpisode(ungraded, { environment: compiled, task }, { onEvent });
  const { output, isError = false } = await episode.callTool(name, input);
  const result = events.find((event) => event.type === "tool_result");
  return { output, isError, patch: withoutReorders(result?.patch ?? []), stack: result?.stack };
}
