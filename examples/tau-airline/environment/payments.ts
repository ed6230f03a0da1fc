import { getById, toolError } from "@burn0/silo";
import type { Reservation, State, User } from "./state.js";

/** A gift card is debited, or credited by a negative amount. A certificate is used up whole. */
export function pay(user: User, paymentId: string, amount: number): void {
  const method = getById(user.payment_methods, paymentId, "payment method");
  if (method.source === "credit_card") return;
  if (method.amount < amount) {
    throw toolError("limit_exceeded", `${paymentId} holds ${method.amount}, less than ${amount}.`);
  }
  if (method.source === "gift_card") method.amount -= amount;
  else delete user.payment_methods[paymentId];
}

/** Charges for a change to a reservation, or refunds a negative amount. */
export function settleChange(
  state: State,
  reservation: Reservation,
  paymentId: string,
  amount: number,
): void {
  const user = getById(state.users, reservation.user_id, "user");
  if (getById(user.payment_methods, paymentId, "payment method").source === "certificate") {
    throw toolError("not_allowed", "A certificate cannot pay for a change to a reservation.");
  }
  pay(user, paymentId, amount);
  if (amount !== 0) reservation.payment_history.push({ payment_id: paymentId, amount });
}
