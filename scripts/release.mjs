// Packs and checks every package, then publishes those same tarballs unless this is a dry run.
import { spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { readManifest, root } from "./build/workspace.mjs";
import { checkTarball } from "./release/check-tarball.mjs";
import { packAll } from "./release/pack.mjs";
import { run } from "./run.mjs";

function refuse(message) {
  console.error(message);
  process.exit(1);
}

const args = process.argv.slice(2);
if (args.some((arg) => arg !== "--dry-run")) refuse("Usage: npm run release -- [--dry-run]");
// Without the "--", npm keeps the flag for itself and passes it on as a variable.
const dryRun = args.length > 0 || process.env.npm_config_dry_run === "true";

if (!dryRun) {
  if (run("git", ["status", "--porcelain"], { cwd: root, stdio: "pipe" })) {
    refuse("There are uncommitted changes. Commit them, or use --dry-run.");
  }
  if (readdirSync(join(root, ".changeset")).some((file) => /(?<!README)\.md$/.test(file))) {
    refuse("There are unreleased changesets. Run `npx changeset version` and commit the result.");
  }
}

const destination = join(root, ".build", "release");
rmSync(destination, { recursive: true, force: true });
const packed = packAll(destination);
let faulty = 0;
for (const one of packed) {
  const problems = await checkTarball(one);
  const contents = `${one.files.length} files, ${Math.ceil(one.size / 1024)} kB`;
  console.log(`${problems.length ? "FAIL" : "ok  "}  ${relative(root, one.tarball)} (${contents})`);
  for (const problem of problems) console.log(`      ${problem}`);
  if (problems.length > 0) faulty++;
}
if (faulty > 0) refuse(`${faulty} of ${packed.length} tarballs have problems.`);

if (dryRun) {
  console.log("Dry run: nothing was published.");
} else {
  for (const { manifest, tarball } of packed) {
    // Skipping what is there already lets a release that broke off be run again.
    const spec = `${manifest.name}@${manifest.version}`;
    const shell = process.platform === "win32";
    const found = spawnSync("npm", ["view", spec, "version"], { shell, encoding: "utf8" });
    if (found.status === 0 && found.stdout.trim()) console.log(`${spec} is already published.`);
    else run("npm", ["publish", tarball, "--access", "public"]);
  }
  const changesets = join(root, "node_modules", "@changesets", "cli");
  const program = join(changesets, readManifest(changesets).bin.changeset);
  run(process.execPath, [program, "tag"], { cwd: root });
}
