// For Silo's own packages. Nothing here carries a promise.
export { addressesEntry } from "./entry-path.js";
