import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { growthOf, samplesIn } from "../frame/heap.mjs";
import { CLI, node, runMany } from "../frame/processes.mjs";
import { agentPath, createShop } from "../frame/projects.mjs";
import { sideBySide } from "../frame/timing.mjs";

const FEW = 200;
const MANY = 2200;
const REPORT_HEAP = new URL("../harnesses/report-heap.mjs", import.meta.url).href;
const DROP_RUNS = new URL("../harnesses/drop-runs.mjs", import.meta.url);

function runVariants(cwd, agent, count, nodeFlags = []) {
  const flags = ["--variants", count, "--agent", agentPath(agent), "--concurrency", 1, "--json"];
  const ran = node(cwd, ...nodeFlags, CLI, "eval", ...flags);
  const { passed } = JSON.parse(ran.stdout);
  if (passed !== count) throw new Error(`Only ${passed} of ${count} variants passed.`);
  return ran;
}

/** Start-up and loading are in both commands, so the slope is what one more rollout adds. */
const slope = (run) => (run(MANY).ms - run(FEW).ms) / (MANY - FEW);

async function weighMany(cwd) {
  const dropper = new Worker(DROP_RUNS, { workerData: cwd });
  try {
    await once(dropper, "online");
    return runVariants(cwd, "weighs-variants", 100_000, ["--import", REPORT_HEAP]);
  } finally {
    await dropper.terminate();
  }
}

export default async function variants({ scratch }) {
  const { cwd } = createShop(scratch, 3);
  const entry = join(cwd, ".silo", "environments", "shop", "index.mjs");
  appendFileSync(entry, 'export { families } from "./families.mjs";\n');
  // Fills the cache.
  runVariants(cwd, "six-calls", 2);
  const { fixed, variant } = await sideBySide(3, {
    fixed: () =>
      slope((runs) => runMany(cwd, { task: "REFUND", agent: agentPath("six-calls"), runs })),
    variant: () => slope((count) => runVariants(cwd, "six-calls", count)),
  });
  const { stderr } = await weighMany(cwd);
  const growth = (name, kind) => ({
    name: `Growth over 100,000 variants, ${name}`,
    value: growthOf(samplesIn(stderr, kind)),
    unit: "MB",
    target: { atMost: 1 },
  });
  return [
    {
      name: "One more six-call rollout, of a new variant",
      value: variant,
      unit: "ms",
      baseline: { name: "of a fixed task", value: fixed },
      target: { atMost: 2 },
    },
    growth("worker", "worker"),
    growth("CLI", "cli"),
  ];
}
