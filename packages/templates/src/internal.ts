// For Silo's own packages. Nothing here carries a promise.
export { writeVerifier } from "./scaffold/scaffold-verifier.js";
