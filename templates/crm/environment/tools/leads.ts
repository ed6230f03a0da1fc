import { choice, defineTool, getById, integer, object, string } from "@burn0/silo";
import { dollars, email, leadId, text, userId } from "../fields.js";
import { activeUser, openLead, refuseDuplicate } from "../refusals.js";
import { mentions, PAGE_SIZE, where } from "../search.js";
import { activitiesOn, type State, usd } from "../state.js";
import { insert, update } from "../writes.js";

const details = {
  name: text("The person's full name"),
  email,
  company: text("Their company's name"),
  industry: text("Such as Retail"),
};
const estimatedValue = dollars("What a deal might be worth");

export const listLeads = defineTool({
  name: "list_leads",
  description: `List leads: people who showed interest, including those already dealt with. Gives at most ${PAGE_SIZE}; use offset for the rest.`,
  readOnly: true,
  inputSchema: object(
    {},
    {
      query: string("Part of a name, company or email"),
      industry: details.industry,
      status: choice(["new", "qualified", "disqualified", "converted"]),
      ownerId: userId,
      offset: integer("How many to skip", { minimum: 0 }),
    },
  ),
  run(state: State, { query, industry, offset = 0, ...filters }) {
    return where(Object.values(state.leads), filters)
      .filter((lead) => mentions(query, lead.name, lead.company, lead.email))
      .filter((lead) => mentions(industry, lead.industry))
      .slice(offset, offset + PAGE_SIZE);
  },
});

export const getLead = defineTool({
  name: "get_lead",
  description: "Get a lead, with its activities.",
  readOnly: true,
  inputSchema: object({ leadId }),
  run(state: State, { leadId }) {
    return { ...getById(state.leads, leadId, "lead"), activities: activitiesOn(state, leadId) };
  },
});

export const createLead = defineTool({
  name: "create_lead",
  description: "Add a new, unassigned lead. No two leads may share an email.",
  inputSchema: object(details, { estimatedValue }),
  run(state: State, { estimatedValue, ...fields }) {
    refuseDuplicate(state.leads, "email", fields.email);
    return insert(state, state.leads, "LEAD", {
      ...fields,
      status: "new",
      estimatedValue: estimatedValue === undefined ? null : usd(estimatedValue),
      ownerId: null,
      createdOn: state.now,
      disqualifiedReason: null,
      conversion: null,
    });
  },
});

export const updateLead = defineTool({
  name: "update_lead",
  description: "Change the details of a new or qualified lead. No two leads may share an email.",
  inputSchema: object({ leadId }, { ...details, estimatedValue }),
  run(state: State, { leadId, estimatedValue, ...fields }) {
    const lead = openLead(state, leadId);
    refuseDuplicate(state.leads, "email", fields.email, leadId);
    return update(state, lead, {
      ...fields,
      estimatedValue: estimatedValue === undefined ? undefined : usd(estimatedValue),
    });
  },
});

export const assignLead = defineTool({
  name: "assign_lead",
  description: "Give a new or qualified lead to an active user.",
  inputSchema: object({ leadId, ownerId: userId }),
  run(state: State, { leadId, ownerId }) {
    return update(state, openLead(state, leadId), { ownerId: activeUser(state, ownerId).id });
  },
});
