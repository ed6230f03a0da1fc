// For Silo's own packages. Nothing here carries a promise.
export { tryTypeChecker } from "./types/check-types.js";
