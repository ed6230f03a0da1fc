import { defineTool, object } from "@burn0/silo";
import { onSale } from "../fares.js";
import type { Flight, State } from "../state.js";
import { fields } from "./fields.js";

type Offer = Omit<Flight, "dates">;

const DAY_MS = 86_400_000;
const route = object({ origin: fields.airport, destination: fields.airport, date: fields.date });

const dayAfter = (date: string): string =>
  new Date(Date.parse(date) + DAY_MS).toISOString().slice(0, 10);

/** The flights that are on sale on `date`, with their seats and prices on `shownDate`. */
const offers = (flights: Flight[], date: string, shownDate = date): Offer[] =>
  flights
    .filter((flight) => onSale(flight, date))
    .map(({ dates, ...schedule }) => ({ ...schedule, ...dates[shownDate] }));

export const searchDirectFlight = defineTool({
  name: "search_direct_flight",
  description: "Find the direct flights that can be booked between two airports on a day.",
  inputSchema: route,
  readOnly: true,
  run(state: State, { origin, destination, date }) {
    const direct = Object.values(state.flights).filter(
      (flight) => flight.origin === origin && flight.destination === destination,
    );
    return offers(direct, date);
  },
});

export const searchOnestopFlight = defineTool({
  name: "search_onestop_flight",
  description: "Find pairs of flights that can be booked to connect two airports with one stop.",
  inputSchema: route,
  readOnly: true,
  run(state: State, { origin, destination, date }) {
    const flights = Object.values(state.flights);
    const leaving = flights.filter((flight) => flight.origin === origin);
    const arriving = flights.filter((flight) => flight.destination === destination);
    return offers(leaving, date).flatMap((first) => {
      const lands = first.scheduled_arrival_time_est;
      const secondDate = lands.endsWith("+1") ? dayAfter(date) : date;
      // As in τ-bench, the times are compared as text, with the "+1" still on.
      const onward = arriving.filter(
        (flight) =>
          flight.origin === first.destination && lands <= flight.scheduled_departure_time_est,
      );
      // As in τ-bench's recordings, a next-day leg shows the first day's seats and prices.
      return offers(onward, secondDate, date).map((second) => [
        { ...first, date },
        { ...second, date: secondDate },
      ]);
    });
  },
});
