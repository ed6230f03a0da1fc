// Business rules that more than one tool enforces. Each refusal tells the agent why.

import { getById, toolError } from "@burn0/silo";
import type { Account, Contact, Lead, Opportunity, Stage, User } from "./records.js";
import { sameText } from "./search.js";
import { contactsOf, isOpen, stageOf, stagesWith, type State, usd } from "./state.js";
import { insert } from "./writes.js";

export function activeUser(state: State, id: string): User {
  const user = getById(state.users, id, "user");
  if (!user.active) throw toolError("not_allowed", `${user.name} (${id}) is deactivated.`);
  return user;
}

export function openDeal(state: State, id: string): Opportunity {
  const deal = getById(state.opportunities, id, "opportunity");
  if (!isOpen(state, deal)) {
    throw toolError("invalid_state", `${id} is ${stageOf(state, deal).name} and cannot change.`);
  }
  return deal;
}

export function openLead(state: State, id: string): Lead {
  const lead = getById(state.leads, id, "lead");
  if (lead.status === "converted" || lead.status === "disqualified") {
    throw toolError("invalid_state", `${id} is already ${lead.status} and cannot change.`);
  }
  return lead;
}

export function firstStage(state: State, status: Stage["status"]): Stage {
  const [stage] = stagesWith(state, status);
  if (!stage) throw toolError("invalid_state", `The pipeline has no ${status} stage.`);
  return stage;
}

export function refusePast(state: State, date: string | undefined): void {
  if (date !== undefined && date < state.now) {
    throw toolError("invalid_input", `${date} is in the past. Today is ${state.now}.`);
  }
}

export function refuseFuture(state: State, date: string): void {
  if (date > state.now) {
    throw toolError("invalid_input", `${date} is in the future. Today is ${state.now}.`);
  }
}

/** Refuses a value that another row already has. A row may keep its own. */
export function refuseDuplicate<Field extends string>(
  collection: Record<string, Record<NoInfer<Field> | "id", string>>,
  field: Field,
  value: string | undefined,
  ownId?: string,
): void {
  if (value === undefined) return;
  const other = Object.values(collection).find(
    (row) => row.id !== ownId && sameText(row[field], value),
  );
  if (other) {
    throw toolError("conflict", `${other.id} already has the ${field} "${other[field]}".`, {
      existingId: other.id,
    });
  }
}

// Converting a lead makes the same records as the create tools, under the same rules.

export function addAccount(state: State, fields: Omit<Account, "id" | "type">): Account {
  activeUser(state, fields.ownerId);
  refuseDuplicate(state.accounts, "name", fields.name);
  return insert(state, state.accounts, "ACC", { ...fields, type: "prospect" });
}

export function addContact(
  state: State,
  fields: Omit<Contact, "id" | "isPrimary" | "doNotContact">,
): Contact {
  getById(state.accounts, fields.accountId, "account");
  refuseDuplicate(state.contacts, "email", fields.email);
  const isPrimary = !contactsOf(state, fields.accountId).some((contact) => contact.isPrimary);
  return insert(state, state.contacts, "CON", { ...fields, isPrimary, doNotContact: false });
}

export function addDeal(
  state: State,
  fields: Pick<Opportunity, "name" | "accountId" | "ownerId" | "expectedCloseDate">,
  amount: number,
): Opportunity {
  getById(state.accounts, fields.accountId, "account");
  activeUser(state, fields.ownerId);
  refusePast(state, fields.expectedCloseDate);
  return insert(state, state.opportunities, "OPP", {
    ...fields,
    amount: usd(amount),
    stageId: firstStage(state, "open").id,
    createdOn: state.now,
    closedOn: null,
    lossReason: null,
  });
}
