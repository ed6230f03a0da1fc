// For Silo's own packages. Nothing here carries a promise.
export { type Unreproduced, unreproducedOf } from "./logs/compare-results.js";
export { readLog } from "./logs/read-log.js";
export { worldPatchFor } from "./logs/world-patch.js";
export { draftVerifier } from "./verifiers/draft-verifier.js";
export { importEnvironment, type ImportReport } from "./import-environment.js";
export { listMcpTools } from "./tool-lists/list-mcp-tools.js";
export { textMatching } from "./schemas/text-matching.js";
