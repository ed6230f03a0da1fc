import { defineTool, getById, object } from "@burn0/silo";
import type { State } from "../state.js";
import { fields } from "./fields.js";

export const cancelReservation = defineTool({
  name: "cancel_reservation",
  description: "Cancel a whole reservation, and record a refund of each payment.",
  inputSchema: object({ reservation_id: fields.reservationId }),
  run(state: State, { reservation_id }) {
    const reservation = getById(state.reservations, reservation_id, "reservation");
    const refunds = reservation.payment_history.map(({ payment_id, amount }) => ({
      payment_id,
      amount: -amount,
    }));
    reservation.payment_history.push(...refunds);
    reservation.status = "cancelled";
    return reservation;
  },
});
