import { getById, toolError } from "@burn0/silo";
import type { Cabin, Flight, Leg, LegChoice, OnSale, State } from "./state.js";

export const BAG_FEE = 50;
export const INSURANCE_FEE = 30;

export function onSale(flight: Flight, date: string): OnSale | undefined {
  const day = flight.dates[date];
  return day?.status === "available" ? day : undefined;
}

/** The leg at today's price. Selling it takes no seats away. */
export function priceLeg(state: State, leg: LegChoice, cabin: Cabin, seats: number): Leg {
  const flight = getById(state.flights, leg.flight_number, "flight");
  const day = onSale(flight, leg.date);
  if (!day) {
    throw toolError("invalid_state", `${leg.flight_number} is not available on ${leg.date}.`);
  }
  if (day.available_seats[cabin] < seats) {
    throw toolError("limit_exceeded", `${leg.flight_number} has too few ${cabin} seats left.`);
  }
  const { origin, destination } = flight;
  return { ...leg, price: day.prices[cabin], origin, destination };
}

export const farePerPassenger = (legs: Leg[]): number =>
  legs.reduce((sum, { price }) => sum + price, 0);
