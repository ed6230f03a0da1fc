import { array, choice, integer, object, string } from "@burn0/silo";
import { CABINS } from "../state.js";

/** τ-bench accepts, and stores, fields that a nested object's schema does not list. */
export const open = <Schema extends object>(schema: Schema): Schema => ({
  ...schema,
  additionalProperties: true,
});

export const fields = {
  userId: string("The user's id"),
  reservationId: string("The reservation's six-character id"),
  paymentId: string("The id of one of the user's payment methods"),
  airport: string("A three-letter airport code"),
  date: string("As YYYY-MM-DD"),
  cabin: choice(CABINS),
  totalBags: integer("All checked bags, free or not"),
  paidBags: integer("How many of the bags are not free"),
  legs: array(
    open(object({ flight_number: string(), date: string("As YYYY-MM-DD") })),
    "Every flight of the trip, in order",
  ),
  passengers: array(
    open(object({ first_name: string(), last_name: string(), dob: string("As YYYY-MM-DD") })),
  ),
};
