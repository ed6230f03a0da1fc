import type { SiloTask } from "../contracts.js";
import type { EnvironmentModule } from "../environment-module.js";
import { messageOf } from "../errors/describe-thrown.js";
import { SiloError } from "../errors/silo-error.js";
import { findVariant } from "../families/family.js";
import { makeVariant, verifierOf } from "../families/make-variant.js";
import { findInjection } from "../injections/plant.js";
import type { InjectionRecord } from "../injections/planted.js";
import type { JsonObject } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { findVerifier } from "../verifiers/grade.js";
import { editSeed, sharedSeed, type TaskSeed } from "./task-seed.js";
import type { TaskSetup } from "./task-setup.js";
import { applyWorldPatch } from "./world-patch.js";

const patchedSeeds = new WeakMap<SiloTask, TaskSeed>();

function seedOfFixed(task: SiloTask, shared: JsonObject, limits: Limits): TaskSeed {
  if (task.worldPatch === undefined) return sharedSeed(shared);
  const known = patchedSeeds.get(task);
  if (known?.base === shared) return known;
  try {
    const edit = (state: object): void => applyWorldPatch(state, task.worldPatch);
    const seed = editSeed(sharedSeed(shared), edit, limits);
    patchedSeeds.set(task, seed);
    return seed;
  } catch (cause) {
    throw new SiloError("task_invalid", `Task "${task.id}": ${messageOf(cause)}`, { cause });
  }
}

/** `shared` is the environment's seed. Of a variant, only the task's id is read. */
export function setUpTask(
  environment: EnvironmentModule,
  task: SiloTask,
  shared: JsonObject,
  limits: Limits,
): TaskSetup {
  const variant = findVariant(environment, task.id);
  if (variant) return makeVariant(variant.family, variant.number, shared, limits);
  const verifier = findVerifier(environment.verifiers, task);
  return { task, seed: seedOfFixed(task, shared, limits), verifier, events: [] };
}

/** For grading a stored run again: its own task and seed, today's verifier, and no new event. */
export function setUpStored(
  environment: EnvironmentModule,
  task: SiloTask,
  seed: TaskSeed,
  record?: InjectionRecord,
): TaskSetup {
  const variant = findVariant(environment, task.id);
  const verifier = variant ? verifierOf(variant.family) : findVerifier(environment.verifiers, task);
  const injection = record && { definition: findInjection(environment, record.id), record };
  return { task, seed, verifier, events: [], injection };
}
