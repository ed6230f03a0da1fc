import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { createProject } from "../../testing/project.js";

const EXAMPLE = fileURLToPath(new URL("../../../examples/tau-airline/", import.meta.url));
export const REPLAY_AGENT = join(EXAMPLE, "replay.agent.ts");
export const RECORDINGS = "historical_trajectories/gpt-4o-airline.json";

/** A real clone of τ-bench, if there is one. */
export const CLONE = process.env.TAU_BENCH_DIR ? resolve(process.env.TAU_BENCH_DIR) : undefined;

export function runImporter(cwd: string, ...args: string[]) {
  const options = { cwd, encoding: "utf8" } as const;
  return spawnSync(process.execPath, [join(EXAMPLE, "import.mjs"), ...args], options);
}

export function importedProject(clone: string) {
  const project = createProject({ "package.json": { type: "module" } });
  project.linkSilo();
  const { status, stderr } = runImporter(project.dir, clone);
  if (status !== 0) throw new Error(stderr);
  return project;
}

export const readRecordings = (clone: string) =>
  JSON.parse(readFileSync(join(clone, RECORDINGS), "utf8"));

export const taskIdOf = (number: number) => `TASK-${String(number).padStart(3, "0")}`;
