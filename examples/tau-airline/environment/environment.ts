import airports from "./data/airports.json" with { type: "json" };
import flights from "./data/flights.json" with { type: "json" };
import reservations from "./data/reservations.json" with { type: "json" };
import users from "./data/users.json" with { type: "json" };
import type { State } from "./state.js";

export function createState(): State {
  const datasets: Record<string, unknown> = { airports, flights, reservations, users };
  return structuredClone({ now: "2024-05-15T15:00:00", ...datasets }) as State;
}
