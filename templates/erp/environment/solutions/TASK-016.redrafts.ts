import type { AgentInput, AgentResult } from "@burn0/silo";
import solve from "./TASK-016.js";

// A draft may be cancelled and made again.
export default async function redrafts(input: AgentInput): Promise<AgentResult> {
  const { output } = await input.callTool("create_requisition", {
    budgetId: "BUD-001",
    warehouseId: "WH-002",
    neededBy: "2026-06-30",
    justification: "Restocking",
    lines: [{ itemId: "ITM-007", quantity: 50 }],
  });
  const requisitionId = (output as { id: string }).id;
  await input.callTool("cancel_requisition", { requisitionId, reason: "The wrong budget" });
  return solve(input);
}
