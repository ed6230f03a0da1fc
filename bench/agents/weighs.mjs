import { liveBytes, report } from "../frame/heap.mjs";
import sixCalls from "./six-calls.mjs";

export default function weighs(input) {
  if (input.trial % 1000 === 999) report("worker", liveBytes());
  return sixCalls(input);
}
