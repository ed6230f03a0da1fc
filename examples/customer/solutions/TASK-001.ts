import type { AgentInput } from "@burn0/silo";
import type { Customer } from "../state.js";

export default async function solve({ task, callTool }: AgentInput): Promise<{ output: string }> {
  const customerId = /CUS-\d+/.exec(task)?.[0];
  const { output } = await callTool("block_customer", { customerId, reason: "Suspected fraud" });
  const customer = output as Customer;
  return { output: `${customer.name} is now ${customer.status}.` };
}
