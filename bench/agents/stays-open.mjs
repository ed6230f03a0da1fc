import { appendFileSync, readFileSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { report } from "../frame/heap.mjs";
import sixCalls from "./six-calls.mjs";

let allOpen;

/** Rollouts are spread over workers, so they are counted in a file, a byte for each. */
async function weighOnceAllAreOpen() {
  const expected = Number(readFileSync("expected", "utf8"));
  while (statSync("opened").size < expected) await setTimeout(20);
  report("worker", process.memoryUsage.rss());
}

export default async function staysOpen(input) {
  const result = await sixCalls(input);
  appendFileSync("opened", ".");
  await (allOpen ??= weighOnceAllAreOpen());
  return result;
}
