import { setTimeout } from "node:timers/promises";
import sixCalls from "./six-calls.mjs";

export default async function waitsBriefly(input) {
  await setTimeout(200);
  return sixCalls(input);
}
