import { bindTools as bind } from "@burn0/silo";
import world from "./data/world.json" with { type: "json" };
import { tools } from "./tools.mjs";

export { verifiers } from "./verifiers.mjs";

export const createState = () => structuredClone(world);

export const bindTools = (state) => bind(state, tools);
