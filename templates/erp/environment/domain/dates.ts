import { toolError } from "@burn0/silo";
import type { State } from "../state.js";

const DAY_MS = 86_400_000;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

export function requireNotPast(state: State, date: string | undefined): void {
  if (date && date < state.now)
    throw toolError("invalid_input", `${date} has passed; today is ${state.now}.`);
}

export function requireNotFuture(state: State, date: string | undefined): void {
  if (date && date > state.now)
    throw toolError("invalid_input", `${date} is in the future; today is ${state.now}.`);
}
