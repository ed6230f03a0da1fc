// Schemas that several tools share. Silo checks each input against its schema before `run`.

import { number, type Schema, string } from "@burn0/silo";

export const userId = string("A user's id, such as USR-002");
export const accountId = string("An account's id, such as ACC-001");
export const contactId = string("A contact's id, such as CON-001");
export const leadId = string("A lead's id, such as LEAD-001");
export const opportunityId = string("An opportunity's id, such as OPP-001");
export const stageId = string("A stage's id, such as STG-002");
export const email = string("An email address", { pattern: "^[^@\\s]+@[^@\\s]+$" });

export function text(description: string): Schema<string> {
  return string(description, { pattern: "\\S" });
}

export function date(description: string): Schema<string> {
  return string(`${description}, as YYYY-MM-DD`, { format: "date" });
}

export function dollars(description: string): Schema<number> {
  return number(`${description}, in US dollars`, { minimum: 0.01, maximum: 1_000_000_000 });
}
