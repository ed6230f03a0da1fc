// Makes a fixture: node pack-project.mjs path/to/a/release/dist/silo.js ../fixtures/NAME.json.br
// It holds a project that the release made, and what that release printed about it.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const [cli, out] = process.argv.slice(2);
const cwd = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "silo-release-")));
const silo = (line) => {
  const args = [cli, ...line.split(" "), "--json"];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  return JSON.parse(stdout.replaceAll(cwd, "<project>"));
};

fs.writeFileSync(join(cwd, "silo.agent.js"), 'export default () => "I do not know.";\n');
silo("init crm --template crm");
silo("init erp --template erp");
const runs = [
  "--env crm --task TASK-002 --solution",
  "--env crm --task TASK-002",
  "--env erp --task TASK-009 --solution",
  "--env erp --task TASK-014 --solution",
].map((flags) => silo(`run ${flags}`).runId);
const evals = ["--solution --runs 2", "--runs 2"].map(
  (flags) => silo(`eval --env crm --task TASK-001 --task TASK-004 ${flags}`).evalId,
);
silo("baseline record --env crm --solution");
silo("baseline record --env erp --task TASK-001 --solution");
const audit = silo("env audit --env crm --task TASK-004");

const lines = [
  ...runs.map((id) => `runs show ${id}`),
  ...evals.map((id) => `evals show ${id}`),
  `compare ${evals.join(" ")}`,
  "runs list",
];
const printed = Object.fromEntries(lines.map((line) => [line, silo(line)]));
fs.rmSync(join(cwd, ".silo", "cache"), { recursive: true });
const paths = fs.readdirSync(cwd, { recursive: true }).sort((a, b) => (a < b ? -1 : 1));
const files = Object.fromEntries(
  paths
    .filter((path) => fs.statSync(join(cwd, path)).isFile())
    .map((path) => [path, fs.readFileSync(join(cwd, path), "utf8")]),
);
fs.writeFileSync(out, brotliCompressSync(JSON.stringify({ files, runs, evals, audit, printed })));
fs.rmSync(cwd, { recursive: true });
