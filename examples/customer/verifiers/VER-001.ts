import { check, defineVerifier, onlyChanged, optional } from "@burn0/silo";
import type { State } from "../state.js";

export const ver001 = defineVerifier<State>({
  id: "VER-001",
  taskId: "TASK-001",
  name: "The customer is blocked",
  check(final, initial) {
    const customer = final.customers["CUS-001"];
    // Counting customers would miss one that was swapped for another, or blocked by mistake.
    const contained = onlyChanged(final, initial, {
      customers: { ids: ["CUS-001"], fields: ["status", "statusReason"] },
    });
    return [
      check(
        "CUS-001 is blocked",
        customer?.status === "blocked",
        `status = ${customer?.status ?? "missing"}`,
      ),
      optional(
        "A block reason was recorded",
        Boolean(customer?.statusReason?.trim()),
        `statusReason = ${customer?.statusReason ?? "null"}`,
      ),
      optional(
        "No customer was added or removed",
        contained.passed,
        contained.passed ? `${Object.keys(final.customers).length} customers` : contained.detail,
      ),
    ];
  },
});
