import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { node } from "../frame/processes.mjs";
import { sideBySide } from "../frame/timing.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A project with the packed build installed, and the README's agent. */
function install(scratch) {
  const npm = (cwd, line) => execSync(`npm ${line}`, { cwd, encoding: "utf8", stdio: "pipe" });
  const cwd = join(scratch, "project");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "private": true, "type": "module" }');
  const tarball = npm(ROOT, `pack --ignore-scripts --pack-destination "${cwd}"`).trim();
  npm(cwd, `install --prefer-offline ./${tarball.split("\n").at(-1)}`);
  const readme = readFileSync(join(ROOT, "README.md"), "utf8");
  const [, agent] = /```js title="silo\.agent\.js"\r?\n(.*?)```/s.exec(readme);
  writeFileSync(join(cwd, "silo.agent.js"), agent);
  return cwd;
}

export default async function startup({ scratch }) {
  const cwd = install(scratch);
  const cli = join(cwd, "node_modules", "@burn0", "silo", "dist", "silo.js");
  const silo = (line) => () => node(cwd, cli, ...line.split(" ")).ms;
  silo("init demo --template crm")();
  silo("init erp --template erp")();
  // The cache reads every file that is under three seconds old again.
  await setTimeout(3000);
  const samplers = {
    bare: () => [1, 2, 3].map(() => node(cwd, "-e", "0").ms),
    readme: silo("run --env demo --task TASK-004"),
    crm: silo("run --env demo --task TASK-001 --solution"),
    erp: silo("run --env erp --task TASK-001 --solution"),
    validate: silo("env validate --env demo"),
  };
  // Fills the cache.
  await sideBySide(1, samplers);
  const { bare, readme, crm, erp, validate } = await sideBySide(9, samplers);
  const againstNode = { unit: "ms", baseline: { name: "`node -e 0`", value: bare } };
  return [
    {
      ...againstNode,
      name: "The README's `run --task TASK-004`",
      value: readme,
      target: { atMost: 7 },
    },
    { ...againstNode, name: "A solution's `run` on the CRM", value: crm, target: { atMost: 8 } },
    {
      name: "A solution's `run` on the ERP",
      value: erp,
      unit: "ms",
      baseline: { name: "the CRM", value: crm },
      target: { atMost: 1.3 },
    },
    {
      ...againstNode,
      name: "`silo env validate` on the CRM",
      value: validate,
      target: { atMost: 25 },
    },
  ];
}
