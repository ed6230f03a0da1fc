import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packages, root } from "../build/workspace.mjs";
import { run } from "../run.mjs";

const versions = new Map(packages.map(({ manifest }) => [manifest.name, manifest.version]));

/** Without scripts, packing cannot start a build. npm does not know the `workspace:` protocol. */
function publishedManifest({ scripts: _scripts, devDependencies: _dev, ...manifest }) {
  const pin = (name, range) =>
    String(range).startsWith("workspace:") ? versions.get(name) : range;
  return `${JSON.stringify(manifest, pin, 2)}\n`;
}

function stage({ dir, manifest }, to) {
  const listed = manifest.files.filter((entry) => !entry.startsWith("!"));
  for (const entry of [...listed, "README.md", "CHANGELOG.md"]) {
    if (!existsSync(join(dir, entry))) continue;
    cpSync(join(dir, entry), join(to, entry), { recursive: true });
  }
  cpSync(join(root, "LICENSE"), join(to, "LICENSE"));
  writeFileSync(join(to, "package.json"), publishedManifest(manifest));
  return to;
}

/** Packs every package, as it is built now, into `destination`. The checkout is only read. */
export function packAll(destination) {
  const staging = join(destination, "staging");
  mkdirSync(staging, { recursive: true });
  const folders = packages.map((found, index) => stage(found, join(staging, String(index))));
  const report = run("npm", ["pack", "--json", "--dry-run=false", ...folders], {
    cwd: destination,
    stdio: ["ignore", "pipe", "inherit"],
  });
  rmSync(staging, { recursive: true });
  const packed = Object.values(JSON.parse(report));
  return packages.map(({ manifest }) => {
    const { filename, files, size } = packed.find(({ name }) => name === manifest.name);
    const paths = files.map(({ path }) => path);
    return { manifest, tarball: join(destination, filename), files: paths, size };
  });
}
