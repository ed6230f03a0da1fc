import { choice, defineTool, getById, object, string, toolError } from "@burn0/silo";
import { userId } from "../fields.js";
import type { Money, Opportunity } from "../records.js";
import { where } from "../search.js";
import {
  attainment,
  daysSinceContact,
  openDeals,
  quarterOf,
  stagesWith,
  STALLED_AFTER_DAYS,
  stalledDeals,
  type State,
  totalValue,
  weightedValue,
  wonDeals,
} from "../state.js";

export const forecastReport = defineTool({
  name: "forecast_report",
  description:
    "Total the open pipeline, in full and weighted by each stage's probability, for everyone or for one owner.",
  readOnly: true,
  inputSchema: object({}, { ownerId: userId }),
  run(state: State, { ownerId }) {
    if (ownerId !== undefined) getById(state.users, ownerId, "user");
    const deals = openDeals(state, ownerId);
    const byStage = stagesWith(state, "open").map(({ id, name, probability }) => ({
      stageId: id,
      name,
      probability,
      ...totals(state, where(deals, { stageId: id })),
    }));
    return { asOf: state.now, ...totals(state, deals), byStage };
  },
});

export const stalledDealsReport = defineTool({
  name: "stalled_deals_report",
  description: `List open deals that have gone more than ${STALLED_AFTER_DAYS} days without a call, email or meeting.`,
  readOnly: true,
  inputSchema: object({}, { ownerId: userId }),
  run(state: State, { ownerId }) {
    if (ownerId !== undefined) getById(state.users, ownerId, "user");
    const deals = stalledDeals(state, ownerId).map((deal) => ({
      ...deal,
      daysSinceContact: daysSinceContact(state, deal),
    }));
    return { asOf: state.now, deals };
  },
});

export const quotaReport = defineTool({
  name: "quota_report",
  description: "Compare what one rep won in a calendar quarter with their quota.",
  readOnly: true,
  inputSchema: object(
    { userId },
    {
      quarter: string("Such as 2025-Q4 (the current one if left out)", {
        pattern: "^\\d{4}-Q[1-4]$",
      }),
    },
  ),
  run(state: State, { userId, quarter = quarterOf(state.now) }) {
    const user = getById(state.users, userId, "user");
    const attainmentPercent = attainment(state, user, quarter);
    if (attainmentPercent === null) throw toolError("invalid_state", `${user.name} has no quota.`);
    const won = wonDeals(state, userId, quarter);
    return {
      userId,
      name: user.name,
      quarter,
      quota: user.quarterlyQuota,
      wonAmount: totalValue(won),
      wonDealIds: won.map((deal) => deal.id),
      attainmentPercent,
    };
  },
});

export const listAuditLog = defineTool({
  name: "list_audit_log",
  description: "List the changes made to records, oldest first.",
  readOnly: true,
  inputSchema: object(
    {},
    { recordId: string("The id of any record"), action: choice(["created", "updated", "deleted"]) },
  ),
  run(state: State, filters) {
    return where(state.auditLog, filters);
  },
});

type Totals = { dealCount: number; totalAmount: Money; weightedAmount: Money };

function totals(state: State, deals: Opportunity[]): Totals {
  return {
    dealCount: deals.length,
    totalAmount: totalValue(deals),
    weightedAmount: weightedValue(state, deals),
  };
}
