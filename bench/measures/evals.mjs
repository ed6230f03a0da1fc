import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, ENV, silo } from "../frame/processes.mjs";
import { agentPath, createShop } from "../frame/projects.mjs";
import { sideBySide } from "../frame/timing.mjs";

const PRELOAD = new URL("../harnesses/report-peaks.mjs", import.meta.url).href;

/** At each moment, adds up the peaks so far of the processes that are alive. Gives the highest. */
function highestTotal(folder) {
  const pids = readdirSync(folder);
  if (pids.length < 2) throw new Error("No worker reported its memory.");
  const samples = pids.flatMap((pid) => {
    const lines = readFileSync(join(folder, pid), "utf8").trim().split("\n");
    const own = lines.map((line) => [...line.split(" ").map(Number), pid]);
    return [...own, [own.at(-1)[0] + 100, 0, pid]];
  });
  const held = new Map();
  let highest = 0;
  for (const [, bytes, pid] of samples.sort(([a], [b]) => a - b)) {
    held.set(pid, bytes);
    highest = Math.max(
      highest,
      [...held.values()].reduce((a, b) => a + b),
    );
  }
  return highest;
}

/** The resident memory of the CLI and of every process that it starts, in MB. */
function peakOfEval(cwd, agent, runs) {
  const folder = mkdtempSync(join(cwd, "peaks-"));
  const env = { ...ENV, NODE_OPTIONS: `--import ${PRELOAD}`, PEAKS_FOLDER: folder };
  const flags = ["--task", "REFUND", "--agent", agentPath(agent), "--runs", String(runs), "--json"];
  const stdout = execFileSync(process.execPath, [CLI, "eval", ...flags], {
    cwd,
    env,
    stdio: "pipe",
  });
  const { passed } = JSON.parse(stdout);
  if (passed !== runs) throw new Error(`Only ${passed} of ${runs} rollouts passed.`);
  return highestTotal(folder) / 1e6;
}

export default async function evals({ scratch }) {
  const { cwd } = createShop(scratch, 3);
  // Fills the cache.
  silo(cwd, "run", "--task", "REFUND", "--agent", agentPath("six-calls"));
  const many = peakOfEval(cwd, "six-calls", 50_000);
  const { list, show } = await sideBySide(3, {
    list: () => silo(cwd, "runs", "list").ms,
    show: () => silo(cwd, "evals", "show", "latest").ms,
  });
  const large = peakOfEval(cwd, "long-answer", 600);
  const memory = { unit: "MB", target: { atMost: 500 } };
  return [
    { name: "An eval of 50,000 rollouts, all processes", value: many, ...memory },
    { name: "An eval of 600 answers of 1 MB, all processes", value: large, ...memory },
    { name: "`runs list` over 50,000 runs", value: list, unit: "ms", target: { atMost: 1000 } },
    { name: "`evals show` of 50,000 rollouts", value: show, unit: "ms" },
  ];
}
