import type { SiloTask } from "../contracts.js";
import type { EnvironmentModule } from "../environment-module.js";
import { familiesOf, parseVariantId } from "../families/family.js";
import { makeVariant } from "../families/make-variant.js";
import type { JsonObject } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { findVerifier } from "../verifiers/grade.js";
import { sharedSeed } from "./task-seed.js";
import type { TaskSetup } from "./task-setup.js";

/** `shared` is the environment's seed. Of a variant, only the task's id is read. */
export function setUpTask(
  environment: EnvironmentModule,
  task: SiloTask,
  shared: JsonObject,
  limits: Limits,
): TaskSetup {
  const variant = parseVariantId(task.id);
  const family = variant && familiesOf(environment).find(({ id }) => id === variant.family);
  if (variant && family) return makeVariant(family, variant.number, shared, limits);
  const verifier = findVerifier(environment.verifiers, task);
  return { task, seed: sharedSeed(shared), verifier, events: [] };
}
