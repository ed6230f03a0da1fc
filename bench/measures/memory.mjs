import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { growthOf, samplesIn } from "../frame/heap.mjs";
import { runMany } from "../frame/processes.mjs";
import { agentPath, createShop } from "../frame/projects.mjs";
import { sideBySide } from "../frame/timing.mjs";

const harness = (name) => new URL(`../harnesses/${name}.mjs`, import.meta.url).href;

/** The resident memory of the CLI and all its workers, with this many episodes open. */
function residentWith(cwd, runs) {
  writeFileSync(join(cwd, "expected"), String(runs));
  writeFileSync(join(cwd, "opened"), "");
  const options = { task: "REFUND", agent: agentPath("stays-open"), runs, concurrency: runs };
  const { stderr } = runMany(cwd, { ...options, preload: harness("report-peak") });
  return [...samplesIn(stderr, "worker"), ...samplesIn(stderr, "cli")].reduce((a, b) => a + b);
}

export default async function memory({ scratch }) {
  const { cwd } = createShop(scratch, 3);
  // Fills the cache.
  residentWith(cwd, 1);
  const { one, thousand } = await sideBySide(3, {
    one: () => residentWith(cwd, 1),
    thousand: () => residentWith(cwd, 1000),
  });
  const options = { task: "REFUND", agent: agentPath("weighs"), runs: 20_000 };
  const { stderr } = runMany(cwd, { ...options, preload: harness("report-heap") });
  const growth = (name, kind) => ({
    name: `Growth over 20,000 rollouts, ${name}`,
    value: growthOf(samplesIn(stderr, kind)),
    unit: "MB",
    target: { atMost: 1 },
  });
  return [
    {
      name: "1,000 open episodes above one, all processes",
      value: thousand - one,
      unit: "MB",
      target: { atMost: 150 },
    },
    growth("worker", "worker"),
    growth("CLI", "cli"),
  ];
}
