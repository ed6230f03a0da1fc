import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { readJsonFile } from "@burn0/silo-project";
import { isInside, MANIFEST_FILE } from "@burn0/silo-project/internal";

type TemplateFacts = { name: string; title: string; description: string; version: string };

export type Template = TemplateFacts & {
  /** Nothing outside this folder is ever copied. */
  dir: string;
  environmentDir: string;
  /** The template's own environment manifest, or `{}`. */
  manifest: Record<string, unknown>;
  isPackage: boolean;
};

export function invalidTemplate(dir: string, problem: string): SiloError {
  return new SiloError("template_invalid", `The template at ${dir} ${problem}`);
}

function readObject(dir: string, path: string): Record<string, unknown> {
  if (!existsSync(path)) return {};
  const value: unknown = readJsonFile(path);
  if (isPlainObject(value)) return value;
  throw invalidTemplate(dir, `needs a JSON object in ${basename(path)}.`);
}

function textOr(value: unknown, fallback: string): string {
  return typeof value === "string" && value !== "" ? value : fallback;
}

function environmentDirOf(dir: string, silo: unknown): string {
  if (silo === undefined && existsSync(join(dir, MANIFEST_FILE))) return dir;
  if (!isPlainObject(silo) || typeof silo.environment !== "string") {
    throw invalidTemplate(
      dir,
      `needs "silo": {"title": "…", "environment": "./environment"} in its package.json, ` +
        `or else a ${MANIFEST_FILE}.`,
    );
  }
  const named = JSON.stringify(silo.environment);
  const path = resolve(dir, silo.environment);
  if (!existsSync(path) || !statSync(path).isDirectory()) {
    throw invalidTemplate(dir, `has no folder ${named}. Is it in the "files" of package.json?`);
  }
  const real = realpathSync(path);
  if (!isInside(dir, real)) throw invalidTemplate(dir, `names ${named}, which is outside it.`);
  return real;
}

/** What a template's package.json says of it. */
export function describeTemplate(dir: string): TemplateFacts & { silo: unknown } {
  const { name, version, description, silo } = readObject(dir, join(dir, "package.json"));
  const templateName = textOr(name, basename(dir));
  return {
    name: templateName,
    title: textOr(isPlainObject(silo) ? silo.title : undefined, templateName),
    description: textOr(description, ""),
    version: textOr(version, "0.0.0"),
    silo,
  };
}

/** Reads a template package, or an environment folder that stands in for one. Runs no code. */
export function readTemplate(folder: string): Template {
  const dir = realpathSync(folder);
  const { silo, ...facts } = describeTemplate(dir);
  const environmentDir = environmentDirOf(dir, silo);
  const manifest = readObject(dir, join(environmentDir, MANIFEST_FILE));
  return { ...facts, dir, environmentDir, manifest, isPackage: silo !== undefined };
}
