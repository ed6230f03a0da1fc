import { indexById } from "@burn0/silo";
import accounts from "./data/accounts.json" with { type: "json" };
import activities from "./data/activities.json" with { type: "json" };
import auditLog from "./data/auditLog.json" with { type: "json" };
import contacts from "./data/contacts.json" with { type: "json" };
import leads from "./data/leads.json" with { type: "json" };
import opportunities from "./data/opportunities.json" with { type: "json" };
import sequences from "./data/sequences.json" with { type: "json" };
import stages from "./data/stages.json" with { type: "json" };
import users from "./data/users.json" with { type: "json" };
import type {
  Account,
  Activity,
  AuditEntry,
  Contact,
  Lead,
  Opportunity,
  Stage,
  User,
} from "./records.js";
import type { State } from "./state.js";

export const SIMULATION_NOW = "2026-03-16";

export function createState(): State {
  // Imported JSON is shared by the whole process, so each world gets a copy of its own.
  return structuredClone({
    now: SIMULATION_NOW,
    users: indexById(users as User[]),
    stages: indexById(stages as Stage[]),
    accounts: indexById(accounts as Account[]),
    contacts: indexById(contacts as Contact[]),
    leads: indexById(leads as Lead[]),
    opportunities: indexById(opportunities as Opportunity[]),
    activities: indexById(activities as Activity[]),
    auditLog: auditLog as AuditEntry[],
    sequences,
  });
}
