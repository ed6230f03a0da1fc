import { setTimeout } from "node:timers/promises";
import sixCalls from "./six-calls.mjs";

export default async function waits(input) {
  await setTimeout(1000);
  return sixCalls(input);
}
