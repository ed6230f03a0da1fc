// Who plays a variant's user is known only once the variant is made, where nothing can be
// compiled. So a family's plan carries each user that its variants could name.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { SiloError, type SiloTask } from "@burn0/silo-core";
import type { CompiledEnvironment, EnvironmentFolder } from "@burn0/silo-project";
import type { PluginSpec, TaskPlan } from "../rollout.js";
import { hashOf } from "../runs/snapshots.js";

const SOURCE = /(?<!\.(d|test))\.[cm]?[jt]s$/;
const NAMED_MODULE = /\bmodule: *"([^"\n]+)"/g;

const normal = (path: string): string => posix.normalize(path.replaceAll("\\", "/"));

/** The files in `users/`, and any that the environment's code names as `module: "…"`. */
export function userModules(folder: EnvironmentFolder, { module }: CompiledEnvironment): string[] {
  const dir = join(folder.dir, "users");
  const listed = existsSync(dir) ? readdirSync(dir).map((name) => `users/${name}`) : [];
  const named = [...readFileSync(module.path, "utf8").matchAll(NAMED_MODULE)];
  const paths = new Set([...listed, ...named.map(([, path = ""]) => normal(path))]);
  return [...paths]
    .filter((path) => SOURCE.test(path) && existsSync(join(folder.dir, path)))
    .sort();
}

/** The plug-in that plays the user of `task`, which is the plan's task once it is made. */
export function userSpecOf(plan: TaskPlan, task: SiloTask): PluginSpec | undefined {
  if (!plan.variantUsers) return plan.user;
  const { modules, model } = plan.variantUsers;
  const { module, brief } = task.user ?? {};
  if (brief !== undefined && model) {
    return { ...model, options: { ...model.options, brief }, hash: hashOf(model.hash + brief) };
  }
  if (module === undefined) return undefined;
  const spec = modules.find(({ label }) => label === normal(module));
  if (spec) return { ...spec, label: module };
  throw new SiloError(
    "user_module_missing",
    `The variant ${task.id} names the user ${module}, which is not a file in the environment's users/ folder.`,
  );
}
