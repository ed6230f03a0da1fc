import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createCounters } from "../frame/generate-counters.mjs";
import { silo } from "../frame/processes.mjs";

const OF_ENVIRONMENT = [
  "task list",
  "tool list",
  "env validate",
  "run --task TASK-0",
  "eval --solution --min-pass-rate 1",
  "env audit",
];

const ofRuns = (runs) => [
  `eval --label a --runs ${runs} --min-pass-rate 1`,
  `eval --label b --runs ${runs} --min-pass-rate 1`,
  "eval --resume a",
  "runs list",
  "evals show a",
  "export a --format sft",
  "report a",
  "compare a b",
  "regrade a",
];

/** The smaller size of each kind, and what is timed at a size. Later lines use what earlier ones store. */
const KINDS = {
  tasks: { size: 50, lines: () => [...OF_ENVIRONMENT, ...ofRuns(1)] },
  tools: { size: 50, lines: () => [...OF_ENVIRONMENT, ...ofRuns(1)] },
  runs: { size: 250, lines: ofRuns },
};

export default async function scaling({ scratch }) {
  const folderOf = (kind, size) => join(scratch, `${kind}-${size}`);
  for (const [kind, { size }] of Object.entries(KINDS)) {
    for (const each of [size, 10 * size]) {
      createCounters(folderOf(kind, each), { tasks: 1, tools: 1, [kind]: each });
    }
  }
  // The cache reads every file that is under three seconds old again.
  await setTimeout(3000);
  return Object.entries(KINDS).map(([kind, { size, lines }]) => {
    const timeOf = (each, at) => silo(folderOf(kind, each), ...lines(each)[at].split(" ")).ms;
    const [worst] = lines(10 * size)
      .map((line, at) => ({ line, few: timeOf(size, at), many: timeOf(10 * size, at) }))
      .sort((a, b) => b.many / b.few - a.many / a.few);
    return {
      name: `The worst command at ${10 * size} ${kind}: \`${worst.line.replace(/ --(label|min-pass-rate).*/, "")}\``,
      value: worst.many,
      unit: "ms",
      baseline: { name: `at ${size}`, value: worst.few },
      target: { atMost: 10 },
    };
  });
}
