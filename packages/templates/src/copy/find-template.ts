import { existsSync, statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";
import { BUILT_IN_PREFIX, builtInFolders } from "../built-in-folders.js";
import { findPackage } from "./find-package.js";
import { describeTemplate, readTemplate, type Template } from "./read-template.js";

export type TemplateSummary = { name: string; title: string; description: string };

/** The built-in templates, by name. */
export function listTemplates(): TemplateSummary[] {
  return [...builtInFolders()].map(([name, dir]) => {
    const { title, description } = describeTemplate(dir);
    return { name, title, description };
  });
}

/** Tries `wanted` as a built-in name, then as an installed package, then as a folder. */
export function findTemplate(wanted: string, cwd: string): Template {
  const builtIns = builtInFolders();
  const builtIn = builtIns.get(wanted);
  if (builtIn !== undefined) return { ...readTemplate(builtIn), name: wanted };

  const installed = findPackage(wanted, resolve(cwd));
  if (installed !== undefined) return readTemplate(installed);

  const carried = [...builtIns].find(([name]) => BUILT_IN_PREFIX + name === wanted);
  if (carried !== undefined) return readTemplate(carried[1]);

  const folder = resolve(cwd, wanted);
  if (wanted !== "" && existsSync(folder) && statSync(folder).isDirectory()) {
    return readTemplate(folder);
  }

  const names = [...builtIns.keys()];
  const advice =
    wanted.startsWith(".") || isAbsolute(wanted)
      ? ` There is no folder at ${folder}.`
      : `${didYouMean(wanted, names)} Use ${names.join(", ")}, an installed package, or a folder.`;
  throw new SiloError("template_not_found", `No template ${JSON.stringify(wanted)}.${advice}`);
}
