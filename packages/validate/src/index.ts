export type { IsolatedCaller } from "./try-environment.js";
export { type ValidateOptions, validateEnvironment } from "./validate-environment.js";

export { /** @deprecated */ tryTypeChecker } from "./internal.js";
