import type { AgentInput, AgentResult } from "@burn0/silo";
import type { Opportunity, User } from "../records.js";
import { toolClient } from "../tool-client.js";

export default async function solve(input: AgentInput): Promise<AgentResult> {
  const { call } = toolClient(input);
  const reps = await call<User[]>("list_users", { role: "rep" });
  const { deals } = await call<{ deals: Opportunity[] }>("stalled_deals_report");

  const [worst] = reps
    .map((rep) => ({ ...rep, count: deals.filter((deal) => deal.ownerId === rep.id).length }))
    .sort((a, b) => b.count - a.count || a.id.localeCompare(b.id));
  if (!worst) throw new Error("There are no reps.");
  return { output: { rep: worst.name, deals: worst.count } };
}
