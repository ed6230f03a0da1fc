import { choice, defineTool, getById, object, string, toolError } from "@burn0/silo";
import { accountId, date, dollars, opportunityId, stageId, text, userId } from "../fields.js";
import { activeUser, addDeal, openDeal, refusePast } from "../refusals.js";
import { mentions, where } from "../search.js";
import { activitiesOn, openDeals, stageOf, type State, usd, weightedValue } from "../state.js";
import { update } from "../writes.js";

const terms = {
  name: text("A name for the deal"),
  amount: dollars("The deal's value"),
  expectedCloseDate: date("When it should close, today or later"),
};

export const listOpportunities = defineTool({
  name: "list_opportunities",
  description: "List opportunities (deals), both open and closed unless a status is given.",
  readOnly: true,
  inputSchema: object(
    {},
    {
      query: string("Part of a name"),
      status: choice(["open", "won", "lost"]),
      ownerId: userId,
      accountId,
      stageId,
    },
  ),
  run(state: State, { query, ...filters }) {
    const deals = Object.values(state.opportunities).map((deal) => {
      const { name, status } = stageOf(state, deal);
      return { ...deal, stageName: name, status };
    });
    return where(deals, filters).filter((deal) => mentions(query, deal.name));
  },
});

export const getOpportunity = defineTool({
  name: "get_opportunity",
  description: "Get an opportunity, with its stage, weighted value and activities.",
  readOnly: true,
  inputSchema: object({ opportunityId }),
  run(state: State, { opportunityId }) {
    const deal = getById(state.opportunities, opportunityId, "opportunity");
    return {
      ...deal,
      stage: stageOf(state, deal),
      weightedAmount: weightedValue(state, [deal]),
      activities: activitiesOn(state, opportunityId),
    };
  },
});

export const createOpportunity = defineTool({
  name: "create_opportunity",
  description: "Open a deal on an account, at the first stage. Its owner must be active.",
  inputSchema: object({ accountId, ownerId: userId, ...terms }),
  run(state: State, { amount, ...fields }) {
    return addDeal(state, fields, amount);
  },
});

export const updateOpportunity = defineTool({
  name: "update_opportunity",
  description: "Change an open deal's name, amount or expected close date.",
  inputSchema: object({ opportunityId }, terms),
  run(state: State, { opportunityId, amount, ...fields }) {
    const deal = openDeal(state, opportunityId);
    refusePast(state, fields.expectedCloseDate);
    return update(state, deal, {
      ...fields,
      amount: amount === undefined ? undefined : usd(amount),
    });
  },
});

export const reassignOpportunity = defineTool({
  name: "reassign_opportunity",
  description: "Give an open deal to an active user. Closed deals stay with whoever closed them.",
  inputSchema: object({ opportunityId, ownerId: userId }),
  run(state: State, { opportunityId, ownerId }) {
    const deal = openDeal(state, opportunityId);
    return update(state, deal, { ownerId: activeUser(state, ownerId).id });
  },
});

export const transferOpportunities = defineTool({
  name: "transfer_opportunities",
  description: "Give all of one user's open deals to another, who must be active.",
  inputSchema: object({ fromUserId: userId, toUserId: userId }),
  run(state: State, { fromUserId, toUserId }) {
    const from = getById(state.users, fromUserId, "user");
    const to = activeUser(state, toUserId);
    if (from.id === to.id) throw toolError("invalid_input", "Give two different users.");
    const deals = openDeals(state, from.id);
    if (deals.length === 0) throw toolError("invalid_state", `${from.name} has no open deals.`);
    return deals.map((deal) => update(state, deal, { ownerId: to.id }));
  },
});
