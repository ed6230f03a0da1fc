import { type AgentInput, type AgentResult, roundMoney } from "@burn0/silo";
import type { Account, Opportunity, Stage } from "../records.js";
import { toolClient } from "../tool-client.js";

export default async function solve(input: AgentInput): Promise<AgentResult> {
  const { call, findOne } = toolClient(input);
  const account = await findOne<Account>("list_accounts", { query: "Lumen Retail Group" });
  const deal = await findOne<Opportunity>("list_opportunities", {
    accountId: account.id,
    query: "point-of-sale",
    status: "open",
  });
  const opportunityId = deal.id;

  // A closed deal cannot change, so the amount comes first.
  const amount = roundMoney(deal.amount.amount * 0.95);
  await call("update_opportunity", { opportunityId, amount });

  // A deal is won from the last open stage, and may skip none on the way.
  const stages = (await call<Stage[]>("list_stages")).filter((stage) => stage.status === "open");
  for (const stage of stages.slice(stages.findIndex(({ id }) => id === deal.stageId) + 1)) {
    await call("move_opportunity_stage", { opportunityId, stageId: stage.id });
  }

  await call("close_opportunity_won", { opportunityId, closedOn: "2026-03-13" });
  return { output: `Booked ${deal.name} as won at $${amount}.` };
}
