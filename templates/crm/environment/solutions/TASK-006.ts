import type { AgentInput, AgentResult } from "@burn0/silo";
import type { User } from "../records.js";
import { toolClient } from "../tool-client.js";

export default async function solve(input: AgentInput): Promise<AgentResult> {
  const { call } = toolClient(input);
  const reps = await call<User[]>("list_users", { role: "rep", active: true });

  const standings: (User & { percent: number })[] = [];
  for (const rep of reps.filter(({ quarterlyQuota }) => quarterlyQuota?.amount)) {
    const report = await call<{ attainmentPercent: number }>("quota_report", { userId: rep.id });
    standings.push({ ...rep, percent: report.attainmentPercent });
  }

  const [weakest] = standings.sort((a, b) => a.percent - b.percent || a.id.localeCompare(b.id));
  if (!weakest) throw new Error("No active rep has a quota.");
  return { output: { rep: weakest.name, attainment: weakest.percent } };
}
