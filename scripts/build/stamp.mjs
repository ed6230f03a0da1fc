import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { libraries, root, templates } from "./workspace.mjs";

function* filesUnder(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) yield `${path} ${stats.size} ${stats.mtimeMs}\n`;
  if (!stats?.isDirectory()) return;
  for (const name of readdirSync(path).sort()) {
    if (name !== "node_modules" && name !== "dist") yield* filesUnder(join(path, name));
  }
}

/** Remembers which inputs a step last finished with, so that it can be skipped. */
function stamp(file, inputs, outputs) {
  const fingerprint = () =>
    createHash("sha256")
      .update(`${process.platform} ${process.arch}\n`)
      .update(inputs.flatMap((input) => [...filesUnder(input)]).join(""))
      .digest("hex");
  return {
    isFresh: () =>
      [file, ...outputs].every((path) => existsSync(path)) &&
      readFileSync(file, "utf8") === fingerprint(),
    /** A step that fails, or whose inputs change while it runs, is not left looking fresh. */
    async around(step) {
      const before = fingerprint();
      rmSync(file, { force: true });
      await step();
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, before);
    },
  };
}

const inRoot = (...names) => names.map((name) => join(root, name));
const manifests = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];

export const installStamp = stamp(
  join(root, "node_modules", ".installed"),
  [
    ...inRoot(...manifests),
    ...[...libraries, ...templates].map((p) => join(p.dir, "package.json")),
  ],
  libraries
    .filter(({ manifest }) => manifest.dependencies)
    .map(({ dir }) => join(dir, "node_modules")),
);

export const buildStamp = stamp(
  join(root, ".build", "built"),
  [
    ...inRoot(...manifests, "tsconfig.base.json", "tsconfig.build.json"),
    ...inRoot("src", "packages", "templates", "scripts"),
  ],
  [root, ...libraries.map(({ dir }) => dir)].map((dir) => join(dir, "dist", "index.js")),
);
