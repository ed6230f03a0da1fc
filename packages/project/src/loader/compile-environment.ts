import { readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { listDatasets } from "../files/datasets.js";
import { type EnvironmentFolder, readPolicy } from "../files/environments.js";
import { scanTasks } from "../files/tasks.js";
import { compileNamed } from "./compile-module.js";
import type { CompiledModule } from "./compiled-module.js";
import { digest } from "./digest.js";

export type CompiledEnvironment = {
  name: string;
  module: CompiledModule;
  policy?: string;
  /** Covers the code, the data, the tasks and the policy. */
  hash: string;
  /** The same without the datasets that the code neither imports nor could read, if there are any. */
  usedHash?: string;
};

/** Imported datasets are part of the code. The code may still read the others as files. */
function otherDatasets(folder: EnvironmentFolder, module: CompiledModule): (string | Buffer)[] {
  return listDatasets(folder).flatMap(({ name, path }) => {
    const file = realpathSync.native(join(folder.dir, path));
    return module.inputs.includes(file) ? [] : [name, readFileSync(file)];
  });
}

const READS_FILES = /describeFile\(|"(node:)?(fs|fs\/promises|child_process|worker_threads)"/;

const mayReadFiles = ({ path, externals }: CompiledModule): boolean =>
  externals.length > 0 || READS_FILES.test(readFileSync(path, "utf8"));

export async function compileEnvironment(folder: EnvironmentFolder): Promise<CompiledEnvironment> {
  const { root, dir, name, manifest } = folder;
  const entry = resolve(dir, manifest.entrypoint);
  const module = await compileNamed(
    root,
    entry,
    `Environment "${name}"`,
    "environment_load_failed",
  );
  const policy = readPolicy(folder);
  const parts = [module.hash, JSON.stringify(scanTasks(folder).tasks), policy ?? ""];
  const others = otherDatasets(folder, module);
  return {
    name,
    module,
    ...(policy !== undefined && { policy }),
    hash: digest(...parts, ...others),
    ...(others.length > 0 && !mayReadFiles(module) && { usedHash: digest(...parts) }),
  };
}
