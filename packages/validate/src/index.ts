export type { IsolatedCaller } from "./try-environment.js";
export { type ValidateOptions, validateEnvironment } from "./validate-environment.js";
export { tryTypeChecker } from "./types/check-types.js";
