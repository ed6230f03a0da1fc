import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { isInside, MANIFEST_FILE } from "@burn0/silo-project/internal";
import { invalidTemplate, type Template } from "./read-template.js";

/** `from` is absolute, and `to` is relative to the new environment. */
export type FileCopy = { from: string; to: string };

const NEVER_COPIED = new Set(["node_modules", ".git", ".silo", ".DS_Store"]);

/** Lists the files to copy. A link within the template stands for what it points to. */
export function planCopy(template: Template): FileCopy[] {
  const leftOut = new Set([join(template.environmentDir, MANIFEST_FILE)]);
  if (template.isPackage) leftOut.add(join(template.dir, "package.json"));

  function refuseLink(path: string, problem: string): never {
    const link = relative(template.dir, path);
    throw invalidTemplate(template.dir, `has a link, ${link}, that ${problem}. Replace it.`);
  }

  function walk(dir: string, target: string, ancestors: string[]): FileCopy[] {
    const names = readdirSync(dir).sort();
    return names.flatMap((name) => {
      const path = join(dir, name);
      if (NEVER_COPIED.has(name) || leftOut.has(path)) return [];
      if (!existsSync(path)) refuseLink(path, "leads nowhere");
      const from = realpathSync(path);
      if (!isInside(template.dir, from)) refuseLink(path, "leads out of the template");
      if (ancestors.includes(from)) refuseLink(path, "leads to a folder that holds it");

      const stats = statSync(from);
      if (stats.isDirectory()) return walk(from, join(target, name), [...ancestors, from]);
      // npm leaves a .gitignore out of a package, so templates ship it without the dot.
      const restored = name === "gitignore" ? ".gitignore" : name;
      const superseded = name === ".gitignore" && names.includes("gitignore");
      return stats.isFile() && !superseded ? [{ from, to: join(target, restored) }] : [];
    });
  }

  return walk(template.environmentDir, "", [template.environmentDir]);
}
