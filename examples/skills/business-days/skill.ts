// /// script
// dependencies = []
// ///
import { AgentResponse, integer, object, Skill, string } from "@burn0/silo/skills";

const HOLIDAYS = new Set(["2026-04-03", "2026-04-06", "2026-05-01"]);

const app = new Skill("business-days", {
  description: "Count business days on the company's calendar. Use it for any deadline.",
  instructions: "Never count business days yourself: the company has holidays of its own.",
});

app.tool({
  name: "add_business_days",
  description: "The date that is a number of business days after another.",
  readOnly: true,
  inputSchema: object({
    from: string("For example 2026-04-01", { format: "date" }),
    days: integer("How many business days", { minimum: 1, maximum: 365 }),
  }),
  run({ from, days }) {
    const day = new Date(from);
    const skipped: string[] = [];
    let date = from;
    for (let left = days; left > 0;) {
      day.setUTCDate(day.getUTCDate() + 1);
      date = day.toISOString().slice(0, 10);
      if (HOLIDAYS.has(date) || [0, 6].includes(day.getUTCDay())) skipped.push(date);
      else left--;
    }
    return new AgentResponse({ llmText: `It is ${date}.`, rawData: { date, skipped } });
  },
});

await app.run();
