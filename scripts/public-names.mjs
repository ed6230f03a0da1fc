import { readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { packages, root } from "./build/workspace.mjs";

export const recordPath = join(root, "tests", "structure", "fixtures", "exports.json");

const LIST = /^export (type )?\{([^}]*)\}|^export declare (?:async )?function (\w+)/gm;

/** The names in an entry's declarations, which must list each one, or stand for one such list. */
function declaredNames(file) {
  const text = readFileSync(file, "utf8");
  const [, listFile] = /^export \* from "(\..*)\.js";\s*$/.exec(text) ?? [];
  if (listFile) return declaredNames(join(dirname(file), `${listFile}.d.ts`));
  const unlisted = /^export (?!\{\};).*/m.exec(text.replace(LIST, ""));
  if (unlisted) throw new Error(`${file} must name each export, and has: ${unlisted[0]}`);
  return [...text.matchAll(LIST)]
    .flatMap(([, allTypes = "", list, single]) =>
      (list ?? single).split(",").map((item) => [allTypes, item.trim()]),
    )
    .filter(([, item]) => item !== "")
    .map(([allTypes, item]) => {
      const bare = item.replace(/\/\*\*.*?\*\/\s*/s, "").replace(/\w+ as /, "");
      return allTypes + bare + (item.includes("@deprecated") ? " (deprecated)" : "");
    })
    .sort();
}

/** What each built entry point declares, and what it exports at run time, by its specifier. */
export async function publicNames() {
  const [declared, runtime] = [{}, {}];
  for (const { dir, manifest } of packages) {
    for (const [subpath, target] of Object.entries(manifest.exports)) {
      if (!target.default || subpath === "./internal") continue;
      const specifier = posix.join(manifest.name, subpath);
      const module = await import(pathToFileURL(join(dir, target.default)).href);
      declared[specifier] = declaredNames(join(dir, target.types));
      runtime[specifier] = Object.keys(module).sort();
    }
  }
  return { declared, runtime };
}
