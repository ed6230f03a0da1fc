// Takes a fresh clone to a built one, needing only Node and npm. Skips what is up to date.
import { join } from "node:path";
import { buildStamp, installStamp } from "./build/stamp.mjs";
import { root } from "./build/workspace.mjs";
import { run } from "./run.mjs";

// Newer majors need Node 22, and under corepack a script cannot find `pnpm`.
const PNPM = "pnpm@10.34.10";

// Progress goes to stderr, because `npm pack` prints the tarball's name on stdout.
const options = { cwd: root, stdio: ["ignore", 2, 2] };

if (!installStamp.isFresh()) {
  console.error(`Installing dependencies with ${PNPM}`);
  const install = ["install", "--frozen-lockfile", "--prefer-offline", "--ignore-scripts"];
  // CI stops pnpm from asking before it replaces a node_modules that npm made. Under
  // `npm pack --dry-run`, npx would inherit the flag and not fetch pnpm.
  const env = { ...process.env, CI: "true", npm_config_dry_run: "false" };
  await installStamp.around(() => run("npx", ["-y", PNPM, ...install], { ...options, env }));
}
if (!buildStamp.isFresh()) {
  console.error("Building");
  run(process.execPath, [join(root, "scripts", "build.mjs")], options);
}
