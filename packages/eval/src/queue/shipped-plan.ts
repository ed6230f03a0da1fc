import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { injectionKey } from "@burn0/silo-core/internal";
import type { CompiledEnvironment } from "@burn0/silo-project";
import type { AgentSpec, RolloutPlan } from "@burn0/silo-runner";

/** A compiled module. Its paths are from the project's root, with forward slashes. */
export type ShippedModule = {
  entry: string;
  path: string;
  hash: string;
  inputs: string[];
  externals: string[];
  /** The externals that the submitter has. Code that names the others can do without them. */
  required: string[];
};

/** A string is the name of one of Silo's own modules. */
export type ShippedSpec = Omit<AgentSpec, "module" | "modelFile"> & {
  module: ShippedModule | string;
  modelFile?: ShippedModule;
};

/** A plan that names nothing on the submitter's machine. */
export type ShippedPlan = Pick<RolloutPlan, "task" | "config" | "injection"> & {
  environment: Omit<CompiledEnvironment, "module"> & { module: ShippedModule };
  agent: ShippedSpec;
  user?: ShippedSpec;
  variantUsers?: { modules: ShippedSpec[]; model?: ShippedSpec };
  judge?: ShippedSpec;
  /** The hash of each file that it needs, by path. */
  files: Record<string, string>;
};

/** Tells apart the plans of one eval. */
export const planKey = ({ task, injection }: RolloutPlan): string =>
  task.id + injectionKey(injection);

/** The folder of an npm package, as Node would find it from `dir`. */
export function findPackage(dir: string, name: string): string | undefined {
  const folder = join(dir, "node_modules", name);
  if (existsSync(folder)) return folder;
  return dirname(dir) === dir ? undefined : findPackage(dirname(dir), name);
}
