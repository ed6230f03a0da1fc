export { declines } from "./declines.js";
export { answersIds, answersName, answersNumber, closesOnNumber } from "./judgements.js";
export type { NumberOptions } from "./narrow-figures.js";
export { readIds } from "./read-ids.js";
export { readName } from "./read-name.js";
export { readNumber } from "./read-number.js";
export type { Candidate, Reading } from "./reading.js";
