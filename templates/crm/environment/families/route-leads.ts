// A large world that moves. The leads to route are spread over pages, and one more arrives midway.

import { answerIs, check, defineFamily, integer, type Random } from "@burn0/silo";
import { noDamage } from "../grading.js";
import type { Lead, User } from "../records.js";
import { PAGE_SIZE } from "../search.js";
import { type State, usd } from "../state.js";
import { toolClient } from "../tool-client.js";
import { activeReps, companyName, day, INDUSTRIES } from "./made-up.js";

/** The right owner of each lead that needs one. */
type Params = { owners: Record<string, string> };

const [FIRST, LAST] = [1001, 2000];

function newLead(state: State, random: Random, number: number): Lead {
  return {
    id: `LEAD-${number}`,
    name: `Web enquiry ${number}`,
    email: `enquiry${number}@mail.example`,
    company: companyName(random),
    industry: random.pick(INDUSTRIES),
    status: "new",
    estimatedValue: usd(random.int(1, 20) * 5000),
    ownerId: null,
    createdOn: state.now,
    disqualifiedReason: null,
    conversion: null,
  };
}

export const routeLeads = defineFamily<State, Params>({
  id: "ROUTE-LEADS",
  title: "Give the waiting leads their owners",
  difficulty: "medium",

  // Built once and shared, so a variant costs only the few rows that `make` changes.
  base(state, random) {
    const reps = activeReps(state);
    for (let number = FIRST; number <= LAST; number++) {
      const lead = newLead(state, random, number);
      lead.status = random.chance(0.5) ? "new" : "qualified";
      lead.ownerId = random.pick(reps).id;
      lead.createdOn = day(state, -random.int(1, 90));
      state.leads[lead.id] = lead;
    }
  },

  make(state, random) {
    const industry = random.pick(INDUSTRIES);
    const [senior, junior] = random.shuffle(activeReps(state)) as [User, User];
    const line = random.int(6, 14) * 5000;
    // The first two are certain to be in the industry. Of the rest, most are to be left alone.
    for (let count = 0; count < 14; count++) {
      const lead = state.leads[`LEAD-${random.int(FIRST, LAST)}`] as Lead;
      Object.assign(lead, { status: "new", ownerId: null }, count < 2 && { industry });
    }
    const waiting = Object.values(state.leads).filter(
      (lead) => lead.industry === industry && lead.status === "new" && lead.ownerId === null,
    );
    const late = { ...newLead(state, random, LAST + 1), industry };
    const ownerOf = (lead: Lead): User =>
      (lead.estimatedValue?.amount ?? 0) >= line ? senior : junior;
    const ids = waiting.map((lead) => lead.id);
    return {
      instruction: `Give every new ${industry} lead that has no owner to a rep: to ${senior.name} if it is worth $${line} or more, and otherwise to ${junior.name}. Leads keep coming in, so see that none is waiting when you finish. End with a line \`Answer: <how many you assigned>\`.`,
      answerSchema: integer("How many leads were assigned"),
      params: {
        owners: Object.fromEntries([...waiting, late].map((lead) => [lead.id, ownerOf(lead).id])),
      },
      events: [
        {
          name: "A lead comes in",
          // This asks about the world, not about a call, so it happens on every route through the task.
          when: (world) => ids.some((id) => world.leads[id]?.ownerId),
          run: (world) => void (world.leads[late.id] = { ...late }),
        },
      ],
    };
  },

  check(final, initial, context) {
    const { owners } = context.task.params;
    const ids = Object.keys(owners);
    const wrong = ids.filter((id) => final.leads[id]?.ownerId !== owners[id]);
    return [
      check("Each waiting lead has the right owner", wrong.length === 0, wrong.join(", ")),
      check("The answer counts them", answerIs(context, ids.length)),
      noDamage(final, initial, ids, { leads: { ids, fields: ["ownerId"] } }),
    ];
  },

  async solve(input) {
    const { call, findOne } = toolClient(input);
    const [, industry, first, line, second] =
      /new (\w+) lead.+: to (.+) if .+\$(\d+).+otherwise to (.+?)\./.exec(input.task) ?? [];
    const senior = await findOne<User>("list_users", { query: first });
    const junior = await findOne<User>("list_users", { query: second });

    async function waiting(offset = 0): Promise<Lead[]> {
      const page = await call<Lead[]>("list_leads", { industry, status: "new", offset });
      const later = page.length < PAGE_SIZE ? [] : await waiting(offset + PAGE_SIZE);
      return [...page.filter((lead) => lead.ownerId === null), ...later];
    }

    let assigned = 0;
    for (let leads = await waiting(); leads.length > 0; leads = await waiting()) {
      for (const { id, estimatedValue } of leads) {
        const owner = (estimatedValue?.amount ?? 0) >= Number(line) ? senior : junior;
        await call("assign_lead", { leadId: id, ownerId: owner.id });
        assigned++;
      }
    }
    return { output: assigned };
  },
});
