export { runSweep, type SweepOptions } from "./sweep/run-sweep.js";
