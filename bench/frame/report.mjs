import { availableParallelism, cpus, totalmem } from "node:os";

const digits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const amount = (value, unit) => `${digits.format(value)} ${unit}`;

export function describeMachine() {
  const date = new Date().toISOString().slice(0, 10);
  const processor = cpus()[0]?.model.trim() ?? process.arch;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const hardware = `${processor}, ${availableParallelism()} cores, ${memory}`;
  return `${date}, Node ${process.versions.node} on ${process.platform}, ${hardware}`;
}

/** A figure as the text of its columns. */
export function cellsOf({ name, value, unit, baseline, ratio, spread, cheaper, target, met }) {
  const times = cheaper ? "times cheaper" : "times";
  const range = spread ? ` (${spread.map((end) => digits.format(end)).join(" to ")})` : "";
  const bound = target?.atLeast === undefined ? "at most" : "at least";
  const limit = target && amount(target.atLeast ?? target.atMost, baseline ? times : unit);
  return {
    name,
    value: amount(value, unit),
    baseline: baseline ? `${amount(baseline.value, unit)} (${baseline.name})` : "",
    ratio: baseline ? amount(ratio, times) + range : "",
    target: target ? `${bound} ${limit}: ${met ? "met" : "MISSED"}` : "",
  };
}

export function printMeasure({ name, figures, skipped, error }) {
  console.log(`\n${name}`);
  if (skipped) console.log(`  Skipped: ${skipped}`);
  if (error) console.log(`  Failed: ${error}`);
  for (const cells of figures.map(cellsOf)) {
    const against = cells.baseline && ` against ${cells.baseline}: ${cells.ratio}`;
    const target = cells.target && `   [${cells.target}]`;
    console.log(`  ${cells.name}\n    ${cells.value}${against}${target}`);
  }
}
