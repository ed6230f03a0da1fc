// Verifiers are user code, so this runs through `callIsolated`.
export { gradeAgain } from "../regrade/grade-again.js";
