import { bindTools as bind, type Tool } from "@burn0/silo";
import type { State } from "./state.js";
import { tools } from "./tools/index.js";

export { createState } from "./environment.js";
export { injections } from "./injections.js";
export { families } from "./families/index.js";
export { rules } from "./rules.js";
export { verifiers } from "./verifiers/index.js";

export function bindTools(state: State): Tool[] {
  return bind(state, tools);
}
