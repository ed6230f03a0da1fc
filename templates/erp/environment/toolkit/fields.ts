// Schemas that several tools share. Silo checks each input against its schema before `run`.

import { array, choice, integer, number, object, type Schema, string } from "@burn0/silo";
import { TABLES } from "../domain/tables.js";
import type { Table } from "../state.js";

export function idOf(table: Table, role?: string): Schema<string> {
  const [prefix, noun] = TABLES[table];
  return string(`${role ?? `The ${noun}`}: an id such as ${prefix}-001`);
}

const text = (description: string): Schema<string> => string(description, { pattern: "\\S" });
const whole = (description: string, minimum = 0): Schema<number> =>
  integer(description, { minimum, maximum: 1_000_000 });
const dollars = (description: string, minimum = 0.01): Schema<number> =>
  number(`${description}, in US dollars`, { minimum, maximum: 10_000_000 });

const itemId = idOf("items");
const quantity = whole("How many, in the item's own unit", 1);
const unitPrice = dollars("The price of one unit");

export const field = {
  text,
  whole,
  dollars,
  date: (description: string): Schema<string> =>
    string(`${description}, as YYYY-MM-DD`, { format: "date" }),
  days: (description: string): Schema<number> => integer(description, { minimum: 0, maximum: 365 }),
  status: (...values: string[]): Schema<string> => choice(values, "Only those with this status"),
  recordId: string("The id of any record, such as PO-001 or CUS-001"),
  reason: text("Why, for the record"),
  email: string("An email address", { pattern: "^[^@\\s]+@[^@\\s]+$" }),
  freight: dollars("Freight for the whole document", 0),
  quantity,
  unitPrice,
  quantities: array(object({ itemId, quantity }), "One line for each item", { minItems: 1 }),
  lines: array(object({ itemId, quantity, unitPrice }), "One line for each item", { minItems: 1 }),
};
