import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const readManifest = (dir) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));

function packagesIn(folder) {
  const parent = join(root, folder);
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .map((name) => ({ name, dir: join(parent, name) }))
    .filter(({ dir }) => existsSync(join(dir, "package.json")))
    .map((found) => ({ ...found, manifest: readManifest(found.dir) }));
}

export const libraries = packagesIn("packages");
export const templates = packagesIn("templates");

/** Everything that is published, the root first. */
export const packages = [
  { name: "silo", dir: root, manifest: readManifest(root) },
  ...libraries,
  ...templates,
];
