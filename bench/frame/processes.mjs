import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/silo.js", import.meta.url));

// Extra certificates slow every start of Node, which would flatter a ratio to `node -e 0`.
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

/** Runs Node to its end, and gives the wall time and what it printed. Throws unless it exits 0. */
export function node(cwd, ...args) {
  const options = { cwd, env: ENV, encoding: "utf8", maxBuffer: 2 ** 28 };
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args.map(String), options);
  const ms = performance.now() - start;
  if (status === 0) return { ms, stdout, stderr };
  throw error ?? new Error(`node ${args.join(" ")} exited ${status}:\n${stderr}${stdout}`);
}

export const silo = (cwd, ...args) => node(cwd, CLI, ...args);

/** `silo run --runs N`. A rollout that does not pass was not the work that was meant, so it throws. */
export function runMany(cwd, { task, agent, runs, concurrency = 1, preload }) {
  const flags = ["--task", task, "--agent", agent, "--runs", runs, "--concurrency", concurrency];
  const nodeFlags = preload ? ["--import", preload] : [];
  const ran = node(cwd, ...nodeFlags, CLI, "run", ...flags, "--json");
  // The report of a single run has `passed: true`.
  const passed = Number(JSON.parse(ran.stdout).passed);
  if (passed !== runs) throw new Error(`Only ${passed} of ${runs} rollouts of ${task} passed.`);
  return ran;
}
