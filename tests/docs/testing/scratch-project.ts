import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { libraries, readManifest, root, templates } from "../../../scripts/build/workspace.mjs";
import { guardScope } from "../../testing/scope-guard.js";

export type ScratchProject = { cwd: string; env: NodeJS.ProcessEnv; remove(): void };

// The real npx takes longer to start than most commands take to run, and may download.
const NPX = `#!/bin/sh
case "$1" in -y|--yes|--no|--no-install) shift ;; esac
name="$1"; shift
[ "$name" = "@burn0/silo" ] && exec node "$DOCS_SILO" "$@"
[ -x "$DOCS_BIN/$name" ] && exec "$DOCS_BIN/$name" "$@"
echo "npx: $name is not installed" >&2
exit 127
`;

function link(target: string, path: string) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.symlinkSync(target, path, "junction");
}

/** Packages sit one folder above the project, where an `npm install` in a page leaves them be. */
export async function scratchProject(): Promise<ScratchProject> {
  const top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "silo-docs-")));
  const modules = join(top, "node_modules");
  const silo = join(modules, "@burn0", "silo");
  for (const entry of ["package.json", "dist", "examples"]) {
    if (!fs.existsSync(join(root, entry))) continue;
    fs.cpSync(join(root, entry), join(silo, entry), { recursive: true });
  }
  const { dependencies, devDependencies } = readManifest(root);
  for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
    link(join(root, "node_modules", name), join(modules, name));
  }
  for (const { dir, manifest } of [...libraries, ...templates]) {
    link(dir, join(modules, manifest.name));
  }
  fs.mkdirSync(join(top, "bin"));
  fs.writeFileSync(join(top, "bin", "npx"), NPX, { mode: 0o755 });

  const cwd = join(top, "project");
  const guard = await guardScope();
  link(silo, join(cwd, "node_modules", "@burn0", "silo"));
  fs.writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }\n');
  fs.writeFileSync(join(cwd, ".npmrc"), guard.npmrc);
  return {
    cwd,
    env: {
      ...guard.env,
      PATH: [join(top, "bin"), process.env.PATH].join(delimiter),
      DOCS_SILO: join(silo, "dist", "silo.js"),
      DOCS_BIN: join(root, "node_modules", ".bin"),
      npm_config_offline: "true",
    },
    remove() {
      guard.close();
      fs.rmSync(top, { recursive: true, force: true });
    },
  };
}
