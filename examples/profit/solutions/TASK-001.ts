import { type AgentInput, sumMoney } from "@burn0/silo";
import type { ProfitLine } from "../state.js";

export default async function solve({ callTool }: AgentInput): Promise<{ output: string }> {
  const lines = (await callTool("list_profit_lines")).output as ProfitLine[];
  return { output: `The total profit is $${sumMoney(lines.map((line) => line.amount))}.` };
}
