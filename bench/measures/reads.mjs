import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { node, runMany } from "../frame/processes.mjs";
import { agentPath, createShop } from "../frame/projects.mjs";
import { sideBySide, time } from "../frame/timing.mjs";
import { differ, scanLog, scanOrders } from "../shop/workloads.mjs";

const HARNESS = fileURLToPath(new URL("../harnesses/scan.mjs", import.meta.url));
const SCANS = 200;
const COMPARISONS = 12;

const repeat = (count, work) => Array.from({ length: count }, () => time(work));

/** The trace events of `runs` new rollouts. */
function eventsOf(cwd, task, agent, runs) {
  const folder = join(cwd, ".silo", "runs");
  rmSync(folder, { recursive: true, force: true });
  runMany(cwd, { task, agent: agentPath(agent), runs });
  return readdirSync(folder)
    .filter((name) => name.startsWith("run_"))
    .flatMap((name) =>
      readFileSync(join(folder, name, "trace.jsonl"), "utf8")
        .trim()
        .split("\n"),
    )
    .map((line) => JSON.parse(line));
}

export default async function reads({ scratch }) {
  const { cwd, json } = createShop(scratch, 3);
  const [initial, final] = [JSON.parse(json), JSON.parse(json)];
  final.orders["ORD-001002"].status = "cancelled";
  let scans;
  const durations = (name) =>
    scans
      .filter(({ type, tool }) => type === "tool_result" && tool === name)
      .map(({ durationMs }) => durationMs);

  const taken = await sideBySide(3, {
    plainOrders: () => repeat(SCANS, () => scanOrders(initial)),
    plainLog: () => repeat(SCANS, () => scanLog(initial)),
    orders() {
      scans = eventsOf(cwd, "SCAN", "scans", SCANS);
      return durations("scan_orders");
    },
    log: () => durations("scan_log"),
    harness: () => JSON.parse(node(cwd, HARNESS, SCANS).stdout),
    plainText: () => repeat(COMPARISONS, () => differ(final, initial)),
    text: () =>
      eventsOf(cwd, "COMPARE", "six-calls", COMPARISONS)
        .filter(({ type }) => type === "verifier_result")
        .map(({ checks }) => Number(checks[0].detail)),
  });
  const figure = (name, value, plain, target) => ({
    name,
    value,
    unit: "ms",
    baseline: { name: "plain objects", value: plain },
    target,
  });
  return [
    figure("A tool scans 2,000 keyed records", taken.orders, taken.plainOrders, { atMost: 5 }),
    figure("The same scan in a custom harness", taken.harness, taken.plainOrders),
    figure("A tool scans an array of 2,000 records", taken.log, taken.plainLog, { atMost: 8 }),
    figure("A verifier stringifies both worlds", taken.text, taken.plainText, { atMost: 1.5 }),
  ];
}
