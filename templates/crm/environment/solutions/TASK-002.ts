import type { AgentInput, AgentResult } from "@burn0/silo";
import type { Opportunity, User } from "../records.js";
import { toolClient } from "../tool-client.js";

export default async function solve(input: AgentInput): Promise<AgentResult> {
  const { call, findOne } = toolClient(input);
  const from = await findOne<User>("list_users", { query: "Daniel Voss" });
  const to = await findOne<User>("list_users", { query: "Priya Raman" });
  const deals = await call<Opportunity[]>("list_opportunities", {
    ownerId: from.id,
    status: "open",
  });

  for (const deal of deals) {
    await call("reassign_opportunity", { opportunityId: deal.id, ownerId: to.id });
  }
  return { output: `Moved ${deals.length} open deals from ${from.name} to ${to.name}.` };
}
