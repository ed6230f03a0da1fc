export { runSweep, type SweepOptions } from "./sweep/run-sweep.js";
export { type SweepReport, Tally } from "./report/tally.js";
