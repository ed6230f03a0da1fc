// For Silo's own packages. Nothing here carries a promise.
export { createFileAtomic } from "./files/disk/write-file.js";
export { describeFailure } from "./loader/describe-failure.js";
