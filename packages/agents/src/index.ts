export { hideBaseUrl, type Variables } from "./models/base-url.js";
export { findEndpoint, type ModelChoice } from "./models/endpoint.js";
