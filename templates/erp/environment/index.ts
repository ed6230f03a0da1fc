import { bindTools as bind, type Tool } from "@burn0/silo";
import type { State } from "./state.js";
import { tools } from "./tools/index.js";

export { createState } from "./environment.js";
export { families } from "./families/index.js";
export { injections } from "./injections.js";
export { rules } from "./rules/index.js";
export { verifiers } from "./verifiers/index.js";

export const bindTools = (state: State): Tool[] => bind(state, tools);
