// For Silo's own packages. Nothing here carries a promise.
export { hideBaseUrl } from "./models/base-url.js";
export { findEndpoint, isModelFile, nameOfModel, serverOf } from "./models/endpoint.js";
export { hasPrice } from "./prices/has-price.js";
export type { Prices } from "./prices/prices.js";
export { modelAgentEntry, modelCostEntry, modelJudgeEntry, modelUserEntry } from "./entry-path.js";
