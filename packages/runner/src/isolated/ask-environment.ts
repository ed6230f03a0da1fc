import { isSiloError, SiloError, type SiloTask } from "@burn0/silo-core";
import { DEFAULT_TIMEOUT_MS, type FamilySummary, messageOf } from "@burn0/silo-core/internal";
import type { CompiledEnvironment } from "@burn0/silo-project";
import type { ProcessContext } from "@burn0/silo-project/internal";
import type { EnvironmentDescription, FileModel, ToolTrial } from "../entries/environment-jobs.js";
import { entryPath } from "../entry-path.js";
import type { FoundPairing, PairingRequest } from "../episodes/pair-injections.js";
import type { Player, UngradedPlay } from "../episodes/play-ungraded.js";
import type { ReplayReport, ReplayRequest } from "../replay/replay-here.js";
import type { PluginSpec, TaskPlan } from "../rollout.js";
import { callInChild, inheritedContext } from "./call-isolated.js";

const ASK_MS = 30_000;

function ask<Value>(
  name: string,
  args: unknown[],
  context: ProcessContext,
  timeoutMs = ASK_MS,
): Promise<Value> {
  const module = entryPath("environment-jobs");
  let place = "";
  const onProgress = (stage: unknown): void => void (place = ` It stopped at ${String(stage)}.`);
  const call = { ...context, module, name, args, timeoutMs, onProgress };
  return callInChild<Value>(call).catch((cause: unknown) => {
    if (isSiloError(cause)) {
      throw place === "" ? cause : new SiloError(cause.code, cause.message + place, { cause });
    }
    const message = `The environment's code threw: ${messageOf(cause)}${place}`;
    throw new SiloError("environment_crashed", message, { cause });
  });
}

/** The tools and verifiers that an environment registers. */
export function describeEnvironment(
  compiled: CompiledEnvironment,
  context: ProcessContext = inheritedContext(),
): Promise<EnvironmentDescription> {
  return ask("describeHere", [compiled], context);
}

export function describeFamilies(
  compiled: CompiledEnvironment,
  context: ProcessContext,
): Promise<FamilySummary[]> {
  return ask("familiesHere", [compiled], context);
}

/** A variant's whole task, `params` included. */
export function makeTask(
  compiled: CompiledEnvironment,
  task: SiloTask,
  context: ProcessContext,
): Promise<SiloTask> {
  return ask("makeHere", [compiled, task], context);
}

/** Throws if a user or a judge cannot be made from its file. */
export function checkPluginLoads(
  role: "user" | "judge",
  spec: PluginSpec,
  context: ProcessContext,
): Promise<void> {
  return ask("loadPluginHere", [role, spec], context);
}

/** Whether the file of a user or a judge runs to its end here, whatever it exports. */
export function canImportPlugin(spec: PluginSpec, context: ProcessContext): Promise<boolean> {
  return ask<boolean>("canImportHere", [spec], context).catch(() => false);
}

/** The model that a spec's model file exports. It is undefined if the file gives none here. */
export function modelOfFile(
  spec: PluginSpec,
  context: ProcessContext,
): Promise<FileModel | undefined> {
  return ask<FileModel | undefined>("modelOfFileHere", [spec], context).catch(() => undefined);
}

/** Calls one tool on a fresh world, and stores nothing. */
export function callToolOnce(
  compiled: CompiledEnvironment,
  name: string,
  input: unknown = {},
  context: ProcessContext = inheritedContext(),
): Promise<ToolTrial> {
  return ask("callHere", [compiled, name, input], context);
}

/** Makes a stored run's calls again on today's environment, and finds the first that differs. */
export function replayRun(
  request: ReplayRequest,
  timeoutMs = DEFAULT_TIMEOUT_MS,
  context: ProcessContext = inheritedContext(),
): Promise<ReplayReport> {
  return ask("replayHere", [request], context, Math.max(timeoutMs, ASK_MS));
}

/** Plays a solution or a list of calls in a task's world, without its verifier. */
export function playUngraded(
  plan: TaskPlan,
  player: Player,
  context: ProcessContext,
): Promise<UngradedPlay> {
  return ask("playUngradedHere", [plan, player], context, DEFAULT_TIMEOUT_MS + ASK_MS);
}

/** Finds the tasks whose solution reads the place where each injection is planted. */
export function pairInjections(
  request: PairingRequest,
  context: ProcessContext & { signal?: AbortSignal },
): Promise<FoundPairing[]> {
  return ask("pairHere", [request], context, DEFAULT_TIMEOUT_MS + ASK_MS);
}
