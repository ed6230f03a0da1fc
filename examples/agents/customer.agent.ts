import type { AgentInput } from "@burn0/silo";

/** A scripted agent for the customer example. A model would make these choices from `tools`. */
export default async function agent({ task, callTool }: AgentInput): Promise<{ output: string }> {
  const customerId = /CUS-\d+/.exec(task)?.[0];
  const result = await callTool("block_customer", { customerId, reason: "Suspected fraud" });

  // A refusal comes back as a result, so that an agent can read it and try something else.
  if (result.isError) {
    const { message } = result.output as { message: string };
    return { output: `I could not block the customer. ${message}` };
  }
  return { output: `Blocked ${customerId}.` };
}
