import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CLI, ENV, node } from "../frame/processes.mjs";
import { agentPath, createShop } from "../frame/projects.mjs";
import { Sample } from "../frame/timing.mjs";

const REPORT_PEAKS = new URL("../harnesses/report-peaks.mjs", import.meta.url).href;
const DATA = ".silo/environments/shop/data/world.json";
const PARSE = `JSON.parse(require("node:fs").readFileSync("${DATA}", "utf8"))`;

/** One cold command: its time, and the sum of the peak memory of each Node process that it ran. */
function cold(cwd, args) {
  const peaks = join(cwd, "peaks");
  for (const made of ["peaks", ".silo/cache", ".silo/snapshots"]) {
    rmSync(join(cwd, made), { recursive: true, force: true });
  }
  mkdirSync(peaks);
  Object.assign(ENV, { NODE_OPTIONS: `--import ${REPORT_PEAKS}`, PEAKS_FOLDER: peaks });
  try {
    const { ms } = node(cwd, ...args);
    const last = (pid) => readFileSync(join(peaks, pid), "utf8").trim().split(" ").at(-1);
    return { s: ms / 1000, MB: readdirSync(peaks).reduce((sum, pid) => sum + last(pid) / 1e6, 0) };
  } finally {
    Object.assign(ENV, { NODE_OPTIONS: undefined, PEAKS_FOLDER: undefined });
  }
}

function figuresAt(scratch, megabytes, rounds) {
  const { cwd } = createShop(scratch, megabytes);
  const commands = {
    bare: ["-e", PARSE],
    run: [CLI, "run", "--task", "REFUND", "--agent", agentPath("six-calls")],
    "env validate": [CLI, "env", "validate"],
  };
  const taken = Array.from({ length: rounds }, () =>
    Object.fromEntries(Object.entries(commands).map(([name, args]) => [name, cold(cwd, args)])),
  );
  const middle = (name, unit) => new Sample(taken.map((round) => round[name][unit]));
  const targets = { run: { s: 7, MB: 3 }, "env validate": { s: 10, MB: 4 } };
  return Object.entries(targets).flatMap(([name, most]) =>
    Object.entries(most).map(([unit, atMost]) => ({
      name: `A cold \`${name}\` on ${megabytes} MB, ${unit === "s" ? "time" : "memory"}`,
      value: middle(name, unit),
      unit,
      baseline: { name: "parsing the file", value: middle("bare", unit) },
      target: { atMost },
    })),
  );
}

export default ({ scratch }) => [...figuresAt(scratch, 30, 3), ...figuresAt(scratch, 200, 1)];
