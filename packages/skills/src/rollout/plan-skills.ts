import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import type { SkillManifest } from "../contracts.js";
import { entryPath } from "../entry-path.js";
import { readSkillMd, type SkillMd, skillMdOf } from "../files/skill-md.js";
import { buildSkill, type BuiltSkill, skillFileIn } from "../isolate/build-skill.js";
import { keyOf } from "../isolate/cache-folder.js";
import type { Surroundings } from "../isolate/install-dependencies.js";
import { headless, withSkill } from "../isolate/start-skill.js";
import { SecretSource } from "../secrets/secret-source.js";
import { failureOf } from "../results.js";

/** What a worker needs to start the skills. It holds no secret. */
export type SkillsOptions = { cwd: string; instructions: string; skills: BuiltSkill[] };

export type SkillsPlan = {
  module: string;
  options: SkillsOptions;
  names: string[];
  hash: string;
  /** For what is stored before any rollout starts. */
  mask(text: string): string;
};

type Planned = { name: string; instructions: string; built?: BuiltSkill; hash: string };

const sections = (...parts: unknown[]): string =>
  parts.filter((part) => typeof part === "string" && part !== "").join("\n\n");

/** The generated part of SKILL.md is left out: it tells of a command line, and here there are tools. */
function instructionsOf(name: string, page?: SkillMd, manifest?: SkillManifest): string {
  const about = manifest?.description || page?.fields.description;
  return sections(`# Skill: ${name}`, about, page?.before, manifest?.instructions, page?.after);
}

async function planSkill(
  given: string,
  surroundings: Surroundings,
  secrets: SecretSource,
): Promise<Planned> {
  const path = resolve(surroundings.cwd, given);
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (isFolder && !skillFileIn(path) && existsSync(join(path, "SKILL.md"))) {
    const name = basename(path);
    const instructions = instructionsOf(name, await readSkillMd(path));
    return { name, instructions, hash: keyOf(instructions) };
  }
  const built = await buildSkill(given, surroundings);
  const page = await skillMdOf(built.file);
  const manifest = await withSkill(built, { ...surroundings, secrets }, (skill) => skill.manifest);
  // Otherwise an eval would quietly measure a skill that cannot work.
  for (const secret of manifest.secrets) {
    await secrets.require(secret).catch((thrown: unknown) => {
      const { code } = failureOf(thrown, "");
      surroundings.log(
        `warning  ${manifest.name} has no ${secret}, so tools that need it will give ${code}. Run: silo secret set ${secret}\n`,
      );
    });
  }
  const instructions = secrets.masker.text(instructionsOf(manifest.name, page, manifest));
  return { name: manifest.name, instructions, built, hash: keyOf(built.sourceHash, instructions) };
}

/** Installs, builds and tries each skill once, so that no rollout is spent on finding a fault. */
export async function planSkills(
  folders: readonly string[],
  surroundings: Surroundings,
): Promise<SkillsPlan> {
  const unattended = headless(surroundings);
  const secrets = new SecretSource({ ...unattended, declaredOnly: true });
  const planned: Planned[] = [];
  for (const folder of folders) {
    if (typeof folder !== "string" || folder === "")
      throw new SiloError("invalid_option", "--skill takes a skill's folder.");
    planned.push(await planSkill(folder, unattended, secrets));
  }
  return {
    module: entryPath("skill-extras"),
    options: {
      cwd: surroundings.cwd,
      instructions: sections(...planned.map(({ instructions }) => instructions)),
      skills: planned.flatMap(({ built }) => built ?? []),
    },
    mask: (text) => secrets.masker.text(text),
    names: planned.map(({ name }) => name),
    hash: keyOf(planned.map(({ hash }) => hash)),
  };
}
