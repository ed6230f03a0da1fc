// For Silo's own packages. Nothing here carries a promise.
export { hideBaseUrl } from "./models/base-url.js";
export { findEndpoint } from "./models/endpoint.js";
export { modelAgentEntry, modelJudgeEntry, modelUserEntry } from "./entry-path.js";
