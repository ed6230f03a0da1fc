import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { libraries, readManifest, root } from "./workspace.mjs";

const emitted = join(root, ".build", "types");
const rootTypes = join(root, "dist", "types");

/** The root package holds every library's types, so its imports of them become relative. */
function pointAtSiblings(file) {
  const text = readFileSync(file, "utf8").replace(
    /(from |import\()"@burn0\/silo-([a-z]+)(?:\/(internal))?"/g,
    (_, lead, name, entry = "index") => {
      const target = relative(dirname(file), join(rootTypes, name, `${entry}.js`));
      return `${lead}"./${target.replaceAll(sep, "/")}"`;
    },
  );
  // An entry of the root may also re-export a library's entry, by its path.
  writeFileSync(file, text.replace(/from "\.\.\/packages\/([a-z]+)\/src\//g, 'from "./$1/'));
}

export async function emitTypes() {
  const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  const tsc = join(typescript, readManifest(typescript).bin.tsc);
  rmSync(emitted, { recursive: true, force: true });
  await promisify(execFile)(process.execPath, [tsc, "-p", "tsconfig.build.json"], { cwd: root });

  cpSync(join(emitted, "src"), rootTypes, { recursive: true });
  for (const { name, dir } of libraries) {
    const from = join(emitted, "packages", name, "src");
    cpSync(from, join(dir, "dist", "types"), { recursive: true });
    cpSync(from, join(rootTypes, name), { recursive: true });
  }
  for (const file of readdirSync(rootTypes, { recursive: true })) {
    if (file.endsWith(".d.ts")) pointAtSiblings(join(rootTypes, file));
  }
}
