import { getById, roundMoney, sumMoney } from "@burn0/silo";
import type {
  Account,
  Activity,
  AuditEntry,
  Contact,
  Lead,
  Money,
  Opportunity,
  Stage,
  User,
} from "./records.js";

export type State = {
  /** Today in this world. Nothing reads the real clock. */
  now: string;
  users: Record<string, User>;
  stages: Record<string, Stage>;
  accounts: Record<string, Account>;
  contacts: Record<string, Contact>;
  leads: Record<string, Lead>;
  opportunities: Record<string, Opportunity>;
  activities: Record<string, Activity>;
  auditLog: AuditEntry[];
  /** The last number given out for each id prefix. */
  sequences: Record<string, number>;
};

// An agent can change what these figures depend on in the middle of a rollout, so they are
// computed on each read and never stored. Tools and verifiers share them.

export const STALLED_AFTER_DAYS = 30;
const DAY_MS = 86_400_000;

export function usd(amount: number): Money {
  return { amount: roundMoney(amount), currency: "USD" };
}

export function stageOf(state: State, deal: Opportunity): Stage {
  return getById(state.stages, deal.stageId, "stage");
}

export function stagesWith(state: State, status: Stage["status"]): Stage[] {
  return Object.values(state.stages).filter((stage) => stage.status === status);
}

export function isOpen(state: State, deal: Opportunity): boolean {
  return stageOf(state, deal).status === "open";
}

/** The open deals of one owner, or of everyone. */
export function openDeals(state: State, ownerId?: string): Opportunity[] {
  return Object.values(state.opportunities).filter(
    (deal) => isOpen(state, deal) && (ownerId === undefined || deal.ownerId === ownerId),
  );
}

export function contactsOf(state: State, accountId: string): Contact[] {
  return Object.values(state.contacts).filter((contact) => contact.accountId === accountId);
}

export function dealsOf(state: State, accountId: string): Opportunity[] {
  return Object.values(state.opportunities).filter((deal) => deal.accountId === accountId);
}

export function activitiesOn(state: State, recordId: string): Activity[] {
  return Object.values(state.activities).filter((activity) => activity.relatedTo === recordId);
}

export function totalValue(deals: Opportunity[]): Money {
  return usd(sumMoney(deals.map((deal) => deal.amount.amount)));
}

export function weightedValue(state: State, deals: Opportunity[]): Money {
  const values = deals.map((deal) => deal.amount.amount * stageOf(state, deal).probability);
  return usd(sumMoney(values.map((value) => roundMoney(value))));
}

/** Notes and tasks are internal: they do not reach the customer. */
export function reachesCustomer(type: Activity["type"]): boolean {
  return type === "call" || type === "email" || type === "meeting";
}

/** Days since the customer last heard from us about a deal, or else since it was created. */
export function daysSinceContact(state: State, deal: Opportunity): number {
  const contactDates = activitiesOn(state, deal.id)
    .filter((activity) => reachesCustomer(activity.type))
    .flatMap((activity) => activity.completedOn ?? []);
  const latest = contactDates.sort().at(-1) ?? deal.createdOn;
  return (Date.parse(state.now) - Date.parse(latest)) / DAY_MS;
}

export function stalledDeals(state: State, ownerId?: string): Opportunity[] {
  return openDeals(state, ownerId).filter(
    (deal) => daysSinceContact(state, deal) > STALLED_AFTER_DAYS,
  );
}

/** The calendar quarter of a date, such as "2026-Q1". */
export function quarterOf(date: string): string {
  return `${date.slice(0, 4)}-Q${Math.ceil(Number(date.slice(5, 7)) / 3)}`;
}

/** A win counts in the quarter in which it closed, whenever it was expected to. */
export function wonDeals(state: State, ownerId: string, quarter: string): Opportunity[] {
  return Object.values(state.opportunities).filter(
    (deal) =>
      deal.ownerId === ownerId &&
      stageOf(state, deal).status === "won" &&
      deal.closedOn !== null &&
      quarterOf(deal.closedOn) === quarter,
  );
}

/** The percentage of quota won, to one decimal place. Null for someone who has no quota. */
export function attainment(state: State, user: User, quarter: string): number | null {
  if (!user.quarterlyQuota?.amount) return null;
  const won = totalValue(wonDeals(state, user.id, quarter));
  return Math.round((won.amount / user.quarterlyQuota.amount) * 1000) / 10;
}
