import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { killGroup } from "./kill-group.js";

type Row = [pid: number, parent: number, group: number];

function rowOf(pid: string): Row[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const [, parent, group] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return [[Number(pid), Number(parent), Number(group)]];
  } catch {
    // It has ended since it was listed.
    return [];
  }
}

function processTable(): Row[] {
  try {
    if (process.platform === "win32") return [];
    if (process.platform === "linux") {
      return readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? rowOf(name) : []));
    }
    const { stdout } = spawnSync("ps", ["-A", "-o", "pid=,ppid=,pgid="], { encoding: "utf8" });
    return stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number) as Row);
  } catch {
    // Without a table, the leader's own group is still ended.
    return [];
  }
}

/** Ends a live group leader and its descendants, including those in groups of their own. */
export function killTree(leader: number): void {
  const table = processTable();
  const tree = new Set([leader]);
  for (const member of tree) {
    for (const [pid, parent, group] of table) {
      if (parent === member || group === member) tree.add(pid);
    }
  }
  const leaders = table.filter(([pid, , group]) => pid === group && tree.has(pid));
  for (const pid of new Set([leader, ...leaders.map(([pid]) => pid)])) killGroup(pid);
}
