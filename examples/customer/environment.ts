import { indexById } from "@burn0/silo";
import customers from "./data/customers.json" with { type: "json" };
import type { Customer, State } from "./state.js";

export function createState(): State {
  return { customers: indexById(structuredClone(customers) as Customer[]) };
}
