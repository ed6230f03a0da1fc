import { liveBytes, report } from "../frame/heap.mjs";
import sixCalls from "./six-calls.mjs";

export default function weighsVariants(input) {
  if (input.taskId.endsWith("999")) report("worker", liveBytes());
  return sixCalls(input);
}
