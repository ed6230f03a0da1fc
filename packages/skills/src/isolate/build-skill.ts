import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { writeFileAtomic } from "@burn0/silo-project";
import { keyOf, writingToCache } from "./cache-folder.js";
import { compileSkill } from "./compile-skill.js";
import { installDependencies, type Surroundings } from "./install-dependencies.js";
import { readHeader } from "./read-header.js";

/** A skill that is ready to start. `module` is in the cache, beside its dependencies. */
export type BuiltSkill = { file: string; module: string; sourceHash: string };

const FILES = ["skill.ts", "skill.mts", "skill.js", "skill.mjs"];

export const skillFileIn = (folder: string): string | undefined =>
  FILES.map((name) => join(folder, name)).find((file) => existsSync(file));

/** `given` is a skill's file or its folder. */
function findSkillFile(cwd: string, given: string): string {
  const path = resolve(cwd, given);
  const stats = statSync(path, { throwIfNoEntry: false });
  const file = stats?.isDirectory() ? skillFileIn(path) : stats && path;
  if (file) return realpathSync(file);
  throw new SiloError(
    "skill_not_found",
    `There is no ${stats ? "skill.ts in" : "skill at"} ${path}. Make one with: silo skill init NAME`,
  );
}

export async function buildSkill(given: string, surroundings: Surroundings): Promise<BuiltSkill> {
  const file = findSkillFile(surroundings.cwd, given);
  const dependencies = readHeader(readFileSync(file, "utf8"), file);
  // Stack traces name the sources by a path that starts from the real folder.
  const dir = realpathSync(await installDependencies(dependencies, surroundings));
  const { code, sourceHash } = await compileSkill(file, dependencies, dir);
  const module = join(dir, `${keyOf(code)}.mjs`);
  if (!existsSync(module)) writingToCache(() => writeFileAtomic(module, code));
  return { file, module, sourceHash };
}
