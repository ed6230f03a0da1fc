import { indexById } from "@burn0/silo";
import profitLines from "./data/profit-lines.json" with { type: "json" };
import type { State } from "./state.js";

export function createState(): State {
  return { profitLines: indexById(structuredClone(profitLines)) };
}
