import type { EnvironmentModule, SiloTask } from "@burn0/silo-core";
import { openEnvironment } from "../files/environments.js";
import { findProjectRoot } from "../files/project-folder.js";
import { listTasks } from "../files/tasks.js";
import { compileEnvironment } from "./compile-environment.js";
import { importEnvironment } from "./import-environment.js";

export type LoadedEnvironment = {
  name: string;
  module: EnvironmentModule;
  tasks: SiloTask[];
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
  return { name: folder.name, module, tasks: listTasks(folder), policy: compiled.policy };
}
