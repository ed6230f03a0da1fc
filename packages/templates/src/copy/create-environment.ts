import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { chmod, copyFile, mkdir, mkdtemp, rename, rm, stat } from "node:fs/promises";
import { dirname, join, normalize } from "node:path";
import { SiloError } from "@burn0/silo-core";
import {
  assertSafeName,
  ensureProject,
  type EnvironmentFolder,
  findSameName,
  openEnvironment,
  siloPaths,
  writeManifest,
} from "@burn0/silo-project";
import { findTemplate } from "./find-template.js";
import { type FileCopy, planCopy } from "./plan-copy.js";
import { invalidTemplate, type Template } from "./read-template.js";

export type NewEnvironment = {
  /** The folder that holds, or will hold, `.silo/`. */
  root: string;
  /** Where packages and relative paths are looked up from. */
  cwd: string;
  name: string;
  /** A built-in name, an installed package or a folder. The default is "blank". */
  template?: string;
};

const ENTRYPOINTS = ["./index.ts", "./index.mts", "./index.js", "./index.mjs"];

function assertNameIsFree(environments: string, name: string): void {
  if (!existsSync(environments)) return;
  const taken = findSameName(name, readdirSync(environments));
  if (taken === undefined) return;
  throw new SiloError(
    "environment_already_exists",
    `Environment ${JSON.stringify(taken)} already exists at ${join(environments, taken)}. ` +
      "Choose another name, or delete that folder.",
  );
}

function entrypointOf(template: Template, files: FileCopy[]): string {
  const { entrypoint } = template.manifest;
  const candidates = typeof entrypoint === "string" ? [entrypoint] : ENTRYPOINTS;
  const found = candidates.find((path) => files.some(({ to }) => to === normalize(path)));
  if (found !== undefined) return found;
  throw invalidTemplate(template.dir, `has no entry point ${candidates[0]} in its environment.`);
}

async function copyFiles(files: FileCopy[], dir: string): Promise<void> {
  // Neither git nor npm carries an empty folder.
  for (const folder of ["data", "tasks"]) mkdirSync(join(dir, folder), { recursive: true });
  for (const { from, to } of files) {
    const path = join(dir, to);
    await mkdir(dirname(path), { recursive: true });
    await copyFile(from, path);
    // Some package stores are read-only, and the copy is there to be edited.
    await chmod(path, (await stat(path)).mode | 0o200);
  }
}

/** Copies a template to `.silo/environments/<name>`, which appears whole or not at all. */
export async function createEnvironment(
  options: NewEnvironment,
): Promise<{ folder: EnvironmentFolder; title: string }> {
  const { root, cwd, name } = options;
  const { silo, environments } = siloPaths(root);
  assertSafeName(name, "environment");
  assertNameIsFree(environments, name);
  const template = findTemplate(options.template ?? "blank", cwd);
  const files = planCopy(template);
  const origin = { template: template.name, templateVersion: template.version };
  const entrypoint = entrypointOf(template, files);

  ensureProject(root);
  await mkdir(environments, { recursive: true });
  const staging = await mkdtemp(join(silo, ".new-"));
  try {
    const dir = join(staging, name);
    await copyFiles(files, dir);
    writeManifest(dir, { ...template.manifest, ...origin, name, entrypoint });
    assertNameIsFree(environments, name);
    await rename(dir, join(environments, name)).catch((error: unknown) => {
      assertNameIsFree(environments, name);
      throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
  return { folder: openEnvironment(root, name), title: template.title };
}
