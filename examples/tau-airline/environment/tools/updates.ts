import { defineTool, getById, object, toolError } from "@burn0/silo";
import { BAG_FEE, farePerPassenger, priceLeg } from "../fares.js";
import { settleChange } from "../payments.js";
import type { State } from "../state.js";
import { fields } from "./fields.js";

export const updateReservationFlights = defineTool({
  name: "update_reservation_flights",
  description:
    "Replace a reservation's flights, and charge or refund the difference. List the flights that stay, too.",
  inputSchema: object({
    reservation_id: fields.reservationId,
    cabin: fields.cabin,
    flights: fields.legs,
    payment_id: fields.paymentId,
  }),
  run(state: State, { reservation_id, cabin, flights, payment_id }) {
    const reservation = getById(state.reservations, reservation_id, "reservation");
    const seats = reservation.passengers.length;
    const keepable = cabin === reservation.cabin ? reservation.flights : [];
    const legs = flights.map((leg) => {
      const kept = keepable.find(
        ({ flight_number, date }) => flight_number === leg.flight_number && date === leg.date,
      );
      if (!kept) return priceLeg(state, leg, cabin, seats);
      return { ...leg, price: kept.price, origin: kept.origin, destination: kept.destination };
    });
    const difference = farePerPassenger(legs) - farePerPassenger(reservation.flights);
    settleChange(state, reservation, payment_id, difference * seats);
    // As in τ-bench, the stored cabin stays as it was.
    reservation.flights = legs;
    return reservation;
  },
});

export const updateReservationBaggages = defineTool({
  name: "update_reservation_baggages",
  description: "Set a reservation's bags. Each added bag that is not free is charged.",
  inputSchema: object({
    reservation_id: fields.reservationId,
    total_baggages: fields.totalBags,
    nonfree_baggages: fields.paidBags,
    payment_id: fields.paymentId,
  }),
  run(state: State, { reservation_id, total_baggages, nonfree_baggages, payment_id }) {
    const reservation = getById(state.reservations, reservation_id, "reservation");
    const added = Math.max(0, nonfree_baggages - reservation.nonfree_baggages);
    settleChange(state, reservation, payment_id, BAG_FEE * added);
    return Object.assign(reservation, { total_baggages, nonfree_baggages });
  },
});

export const updateReservationPassengers = defineTool({
  name: "update_reservation_passengers",
  description: "Replace a reservation's passengers. Their number must stay the same.",
  inputSchema: object({ reservation_id: fields.reservationId, passengers: fields.passengers }),
  run(state: State, { reservation_id, passengers }) {
    const reservation = getById(state.reservations, reservation_id, "reservation");
    const seats = reservation.passengers.length;
    if (passengers.length !== seats) {
      throw toolError("not_allowed", `The number of passengers must stay ${seats}.`);
    }
    reservation.passengers = passengers;
    return reservation;
  },
});
