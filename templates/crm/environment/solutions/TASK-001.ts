import type { AgentInput, AgentResult } from "@burn0/silo";
import type { Lead } from "../records.js";
import { toolClient } from "../tool-client.js";

export default async function solve(input: AgentInput): Promise<AgentResult> {
  const { call, findOne } = toolClient(input);
  const lead = await findOne<Lead>("list_leads", { industry: "Maritime", status: "qualified" });

  await call("convert_lead", { leadId: lead.id, expectedCloseDate: "2026-05-29" });
  return { output: `Converted ${lead.name} of ${lead.company}.` };
}
