import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { median } from "./timing.mjs";

let collect;

/** The bytes that this process still holds after a full collection. */
export function liveBytes() {
  setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("gc");
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** Reports a sample to the measure, which reads them back with `samplesIn`. */
export function report(kind, bytes) {
  process.stderr.write(`\nsample ${kind} ${bytes}\n`);
}

/** The samples of one kind, in megabytes. */
export function samplesIn(stderr, kind) {
  const found = [...stderr.matchAll(new RegExp(`^sample ${kind} (\\d+)$`, "gm"))];
  if (found.length === 0) throw new Error(`No "${kind}" sample was reported.`);
  return found.map(([, bytes]) => Number(bytes) / 1e6);
}

/** From the second tenth of the samples to the last. In the first, code is still being compiled. */
export function growthOf(samples) {
  const tenth = Math.ceil(samples.length / 10);
  return median(samples.slice(-tenth)) - median(samples.slice(tenth, 2 * tenth));
}
