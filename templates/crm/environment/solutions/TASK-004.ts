import type { AgentInput, AgentResult } from "@burn0/silo";
import type { Money } from "../records.js";
import { toolClient } from "../tool-client.js";

export default async function solve(input: AgentInput): Promise<AgentResult> {
  const { call } = toolClient(input);
  const { weightedAmount } = await call<{ weightedAmount: Money }>("forecast_report");

  return { output: `The weighted value of open pipeline is $${weightedAmount.amount}` };
}
