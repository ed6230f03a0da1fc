import type { EnvironmentModule, JsonObject, SiloTask } from "@burn0/silo-core";
import {
  DEFAULT_LIMITS,
  familiesOf,
  type FamilySummary,
  findVariant,
  makeVariant,
  seedOf,
  summariseFamily,
} from "@burn0/silo-core/internal";
import { openEnvironment } from "../files/environments.js";
import { findProjectRoot } from "../files/project-folder.js";
import { getTask, listTasks } from "../files/tasks.js";
import { compileEnvironment } from "./compile-environment.js";
import { importEnvironment } from "./import-environment.js";

export type LoadedEnvironment = {
  name: string;
  module: EnvironmentModule;
  /** The fixed tasks. */
  tasks: SiloTask[];
  families: FamilySummary[];
  /** A fixed task, or a variant such as "PAY-RUN@17". Keep its `params` from the agent. */
  getTask(id: string): SiloTask;
  policy: string | undefined;
};

/** Loads an environment into this process. `name` may be left out when there is only one. */
export async function loadEnvironment(options: {
  cwd: string;
  name?: string;
}): Promise<LoadedEnvironment> {
  const folder = openEnvironment(findProjectRoot(options.cwd), options.name);
  const compiled = await compileEnvironment(folder);
  const module = await importEnvironment(compiled);
  return {
    name: folder.name,
    module,
    tasks: listTasks(folder),
    families: familiesOf(module).map(summariseFamily),
    getTask(id) {
      const variant = findVariant(module, id);
      if (!variant) return getTask(folder, id);
      const seed = seedOf(module) as JsonObject;
      return makeVariant(variant.family, variant.number, seed, DEFAULT_LIMITS).task;
    },
    policy: compiled.policy,
  };
}
