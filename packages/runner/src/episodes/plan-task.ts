import { statSync } from "node:fs";
import { resolve } from "node:path";
import { SiloError, type SiloTask } from "@burn0/silo-core";
import type { FamilySummary } from "@burn0/silo-core/internal";
import {
  type CompiledEnvironment,
  compileEnvironment,
  type EnvironmentFolder,
  getTask,
} from "@burn0/silo-project";
import { compileNamed } from "@burn0/silo-project/internal";
import type { PluginSpec, TaskPlan } from "../rollout.js";
import { userModules } from "./variant-users.js";

async function moduleSpec(
  folder: EnvironmentFolder,
  id: string,
  path: string,
): Promise<PluginSpec> {
  const file = resolve(folder.dir, path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    const message = `Task "${id}" names the user ${path}, but there is no file at ${file}.`;
    throw new SiloError("user_module_missing", message);
  }
  const name = `The user ${path} of task "${id}"`;
  const module = await compileNamed(folder.root, file, name, "environment_load_failed");
  return { module, label: path, hash: module.hash };
}

export type TaskPlanner = {
  environment: CompiledEnvironment;
  /** From a task, or a fixed task's id, to all that `openEpisode` needs. */
  planTask: (task: SiloTask | string, family?: FamilySummary) => Promise<TaskPlan>;
};

/** Compiles an environment. A script needs nobody to play it; a brief needs `playBrief`. */
export async function taskPlanner(
  folder: EnvironmentFolder,
  playBrief?: (brief: string) => PluginSpec,
): Promise<TaskPlanner> {
  const environment = await compileEnvironment(folder);
  const modules = new Map<string, Promise<PluginSpec>>();
  const compileUser = (id: string, path: string): Promise<PluginSpec> => {
    if (!modules.has(path)) modules.set(path, moduleSpec(folder, id, path));
    return modules.get(path) as Promise<PluginSpec>;
  };
  let paths: string[] | undefined;
  const planTask: TaskPlanner["planTask"] = async (wanted, family) => {
    const task = typeof wanted === "string" ? getTask(folder, wanted) : wanted;
    if (family) {
      paths ??= userModules(folder, environment);
      const users = await Promise.all(paths.map((path) => compileUser(task.id, path)));
      return {
        environment,
        task,
        family,
        variantUsers: { modules: users, model: playBrief?.("") },
      };
    }
    const { module, brief } = task.user ?? {};
    if (module === undefined) {
      return { environment, task, user: brief === undefined ? undefined : playBrief?.(brief) };
    }
    return { environment, task, user: await compileUser(task.id, module) };
  };
  return { environment, planTask };
}
