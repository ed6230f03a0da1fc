import type { AgentInput } from "@burn0/silo";

/** A script that stands in for a model: it uses the skill if it is offered, and otherwise guesses. */
export default async function agent({ task, tools, callTool }: AgentInput): Promise<string> {
  const ticketId = /TIC-\d+/.exec(task)?.[0];
  const ticket = await callTool("get_ticket", { ticketId });
  const { openedOn: from, businessDays: days } = ticket.output as {
    openedOn: string;
    businessDays: number;
  };

  let dueOn = new Date(Date.parse(from) + days * 86_400_000).toISOString().slice(0, 10);
  if (tools.some(({ name }) => name === "add_business_days")) {
    const { output } = await callTool("add_business_days", { from, days });
    dueOn = /\d{4}-\d\d-\d\d/.exec(output as string)?.[0] ?? dueOn;
  }
  await callTool("set_due_date", { ticketId, dueOn });
  return `${ticketId} is due on ${dueOn}.`;
}
