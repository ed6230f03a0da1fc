// Records for the families to plant. A variant is only its number, so a change here changes them all.

import type { Random } from "@burn0/silo";
import type { Account, Opportunity, User } from "../records.js";
import { type State, usd } from "../state.js";
import { insert } from "../writes.js";

export const INDUSTRIES = ["Energy", "Finance", "Logistics", "Media"];
export const PRODUCTS = ["analytics", "data migration", "mobile app", "support plan", "training"];
const PLACES = ["Ashby", "Corran", "Dunmore", "Elmstead", "Foxley", "Harlow", "Marden", "Rushmere"];
const TRADES = ["Holdings", "Industries", "Partners", "Services", "Systems", "Works"];

export function companyName(random: Random): string {
  return `${random.pick(PLACES)} ${random.pick(TRADES)}`;
}

export function activeReps(state: State): User[] {
  return Object.values(state.users).filter((user) => user.active && user.role === "rep");
}

/** The date this many days from today. */
export function day(state: State, days: number): string {
  return new Date(Date.parse(state.now) + days * 86_400_000).toISOString().slice(0, 10);
}

export function plantAccount(state: State, random: Random): Account {
  return insert(state, state.accounts, "ACC", {
    name: companyName(random),
    industry: random.pick(INDUSTRIES),
    type: "prospect",
    ownerId: random.pick(activeReps(state)).id,
  });
}

/** An open deal, at Proposal or Negotiation. */
export function plantDeal(
  state: State,
  random: Random,
  account: Account,
  product: string,
): Opportunity {
  return insert(state, state.opportunities, "OPP", {
    name: `${account.name} ${product}`,
    accountId: account.id,
    ownerId: account.ownerId,
    amount: usd(random.int(100, 2000) * 100),
    stageId: random.pick(["STG-003", "STG-004"]),
    createdOn: day(state, -random.int(40, 120)),
    expectedCloseDate: day(state, random.int(1, 20)),
    closedOn: null,
    lossReason: null,
  });
}
