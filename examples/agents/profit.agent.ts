import type { AgentInput } from "@burn0/silo";

/** A scripted agent for the profit example. What it returns is the answer that gets graded. */
export default async function agent({ callTool }: AgentInput): Promise<{ output: string }> {
  const { output } = await callTool("list_profit_lines", {});
  const total = (output as { amount: number }[]).reduce((sum, line) => sum + line.amount, 0);
  return { output: `The total profit is $${total.toFixed(2)}.` };
}
