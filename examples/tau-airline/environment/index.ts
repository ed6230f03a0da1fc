export { createState } from "./environment.js";
export { bindTools } from "./tools/index.js";
export { verifiers } from "./verifiers/index.js";
