// For Silo's own packages. Nothing here carries a promise.
export { evalDirOf } from "./store/find-evals.js";
export {
  BASELINE_FIELDS,
  baselineDifferences,
  baselineEntryOf,
} from "./baseline/baseline-entry.js";
export { EXPORT_FORMATS } from "./export/export-source.js";
export { idleRewards } from "./sweep/idle-rewards.js";
export { LOGIN_VARIABLES } from "./queue/address.js";
