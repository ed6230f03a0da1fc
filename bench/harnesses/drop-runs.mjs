// A thread that keeps removing all but a project's newest runs. Removing 100,000 at the end, once
// they have reached the disk, takes a third as long as making them.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { workerData as cwd } from "node:worker_threads";

const folder = join(cwd, ".silo", "runs");

setInterval(() => {
  const runs = readdirSync(folder).filter((name) => name.startsWith("run_"));
  for (const name of runs.sort().slice(0, -100)) rmSync(join(folder, name), { recursive: true });
}, 1000);
