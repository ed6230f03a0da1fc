export { hideBaseUrl, type Variables } from "./models/base-url.js";
export { findEndpoint, type ModelChoice } from "./models/endpoint.js";
export { modelUserEntry } from "./model-user-entry.js";
