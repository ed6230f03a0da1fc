import {
  array,
  choice,
  defineTool,
  getById,
  number,
  object,
  sameMoney,
  sumMoney,
  toolError,
} from "@burn0/silo";
import { BAG_FEE, farePerPassenger, INSURANCE_FEE, priceLeg } from "../fares.js";
import { pay } from "../payments.js";
import type { State } from "../state.js";
import { fields, open } from "./fields.js";

const NEW_IDS = ["HATHAT", "HATHAU", "HATHAV"];

export const bookReservation = defineTool({
  name: "book_reservation",
  description: "Book a trip. The payments must add up to its price exactly.",
  inputSchema: object({
    user_id: fields.userId,
    origin: fields.airport,
    destination: fields.airport,
    flight_type: choice(["one_way", "round_trip"]),
    cabin: fields.cabin,
    flights: fields.legs,
    passengers: fields.passengers,
    payment_methods: array(
      open(object({ payment_id: fields.paymentId, amount: number("In dollars") })),
    ),
    total_baggages: fields.totalBags,
    nonfree_baggages: fields.paidBags,
    insurance: choice(["yes", "no"]),
  }),
  run(state: State, { payment_methods: payments, ...trip }) {
    const user = getById(state.users, trip.user_id, "user");
    const id = NEW_IDS.find((candidate) => !(candidate in state.reservations));
    if (!id) throw toolError("limit_exceeded", "No more than three trips can be booked.");

    const seats = trip.passengers.length;
    const flights = trip.flights.map((leg) => priceLeg(state, leg, trip.cabin, seats));
    const insurance = trip.insurance === "yes" ? INSURANCE_FEE : 0;
    const price = (farePerPassenger(flights) + insurance) * seats + BAG_FEE * trip.nonfree_baggages;

    for (const { payment_id, amount } of payments) pay(user, payment_id, amount);
    const paid = sumMoney(payments.map(({ amount }) => amount));
    if (!sameMoney(paid, price).passed) {
      throw toolError(
        "invalid_input",
        `The price is ${price}, but the payments add up to ${paid}.`,
      );
    }

    user.reservations.push(id);
    state.reservations[id] = {
      reservation_id: id,
      ...trip,
      flights,
      payment_history: payments,
      created_at: state.now,
    };
    return state.reservations[id];
  },
});
