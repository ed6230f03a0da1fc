// `npm start`: the quickstart, in a scratch project that is left behind to look at.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./build/workspace.mjs";

const project = mkdtempSync(join(tmpdir(), "silo-quickstart-"));
const modules = join(project, "node_modules");
mkdirSync(join(modules, "@burn0"), { recursive: true });
mkdirSync(join(modules, ".bin"));
symlinkSync(root, join(modules, "@burn0", "silo"), "junction");
writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }\n');

// With these in place, npx runs this build in the scratch project and does not go to a registry.
const cli = join(root, "dist", "silo.js");
const shim = `#!/bin/sh\nexec node "$(dirname "$0")/../@burn0/silo/dist/silo.js" "$@"\n`;
writeFileSync(join(modules, ".bin", "silo"), shim, { mode: 0o755 });
writeFileSync(
  join(modules, ".bin", "silo.cmd"),
  '@node "%~dp0..\\@burn0\\silo\\dist\\silo.js" %*\r\n',
);

function silo(command, expectedExit = 0) {
  console.log(`\n$ npx @burn0/silo ${command}`);
  const args = [cli, ...command.split(" ")];
  const { status } = spawnSync(process.execPath, args, { cwd: project, stdio: "inherit" });
  if (status === expectedExit) return;
  console.error(`\nThat exited with ${status}, not ${expectedExit}. The project is in ${project}`);
  process.exit(1);
}

silo("init demo --template crm");
silo("task list --env demo");

const page = readFileSync(join(root, "docs", "guides", "try-it.md"), "utf8");
const [, agent] = /```ts title="silo\.agent\.ts"\r?\n(.*?)```/s.exec(page);
writeFileSync(join(project, "silo.agent.ts"), agent);
console.log(`\n$ cat silo.agent.ts\n${agent.trimEnd()}`);
silo("run --env demo --task TASK-004");

console.log("\nThe next task asks for work that this agent does not do, so it should fail.");
silo("run --env demo --task TASK-002", 1);

console.log(`\nThe environment, the agent and both runs are in ${project}`);
console.log("To use Silo in a project of your own, see docs/guides/try-it.md");
