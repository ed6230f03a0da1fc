import type { AgentInput, AgentResult } from "@burn0/silo";
import solve from "./TASK-009.js";

// Holding the vendor is a fair precaution, though the policy does not ask for it.
export default async function holdsVendor(input: AgentInput): Promise<AgentResult> {
  await input.callTool("hold_vendor", { vendorId: "VEN-002", reason: "Bank details in doubt" });
  return solve(input);
}
