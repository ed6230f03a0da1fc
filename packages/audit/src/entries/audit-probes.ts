// The audit runs the environment's code, so it is called through `callIsolated`.
export { auditHere } from "../audit-here.js";
