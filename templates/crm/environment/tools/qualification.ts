import { defineTool, getById, object, string, toolError } from "@burn0/silo";
import { date, leadId, text } from "../fields.js";
import type { Lead } from "../records.js";
import { activeUser, addAccount, addContact, addDeal, openLead } from "../refusals.js";
import { sameText } from "../search.js";
import { contactsOf, type State } from "../state.js";
import { update } from "../writes.js";

export const qualifyLead = defineTool({
  name: "qualify_lead",
  description:
    "Mark a new lead as ready to convert. It needs an active owner and an estimated value.",
  inputSchema: object({ leadId }),
  run(state: State, { leadId }) {
    const lead = openLead(state, leadId);
    if (lead.status === "qualified") {
      throw toolError("invalid_state", `${leadId} is already qualified.`);
    }
    dealTerms(state, lead);
    return update(state, lead, { status: "qualified" });
  },
});

export const disqualifyLead = defineTool({
  name: "disqualify_lead",
  description: "Give up on a new or qualified lead. This is final.",
  inputSchema: object({ leadId, reason: text("Why it is not worth pursuing") }),
  run(state: State, { leadId, reason }) {
    const lead = openLead(state, leadId);
    return update(state, lead, { status: "disqualified", disqualifiedReason: reason });
  },
});

export const convertLead = defineTool({
  name: "convert_lead",
  description:
    "Turn a qualified lead into an account, a contact and an opportunity. The opportunity takes the lead's owner and estimated value. If the company is already an account, give its accountId.",
  inputSchema: object(
    { leadId, expectedCloseDate: date("When the deal should close") },
    {
      accountId: string("An existing account, to use in place of a new one"),
      opportunityName: text("A name for the deal"),
    },
  ),
  run(state: State, { leadId, expectedCloseDate, accountId, opportunityName }) {
    const lead = openLead(state, leadId);
    if (lead.status !== "qualified") {
      throw toolError("invalid_state", `${leadId} must be qualified before it is converted.`);
    }
    const { ownerId, amount } = dealTerms(state, lead);

    // If a later step refuses, Silo undoes the earlier ones: a call is all or nothing.
    const account =
      accountId === undefined
        ? addAccount(state, { name: lead.company, industry: lead.industry, ownerId })
        : getById(state.accounts, accountId, "account");
    const contact =
      contactsOf(state, account.id).find(({ email }) => sameText(email, lead.email)) ??
      addContact(state, { accountId: account.id, name: lead.name, email: lead.email, title: null });
    const name = opportunityName ?? `${lead.company} new business`;
    const deal = addDeal(
      state,
      { name, accountId: account.id, ownerId, expectedCloseDate },
      amount,
    );

    const conversion = { accountId: account.id, contactId: contact.id, opportunityId: deal.id };
    update(state, lead, { status: "converted", conversion });
    return { lead, account, contact, opportunity: deal };
  },
});

/** What a deal takes from its lead. Refuses a lead that cannot supply it. */
function dealTerms(state: State, lead: Lead): { ownerId: string; amount: number } {
  if (lead.ownerId === null) {
    throw toolError("invalid_state", `${lead.id} has no owner. Use assign_lead first.`);
  }
  if (lead.estimatedValue === null) {
    throw toolError("invalid_state", `${lead.id} has no estimated value. Use update_lead first.`);
  }
  return { ownerId: activeUser(state, lead.ownerId).id, amount: lead.estimatedValue.amount };
}
