import { defineTool, getById, object } from "@burn0/silo";
import type { State } from "../state.js";
import { fields } from "./fields.js";

export const getUserDetails = defineTool({
  name: "get_user_details",
  description: "Get a user's profile, payment methods and reservation ids.",
  inputSchema: object({ user_id: fields.userId }),
  readOnly: true,
  run: (state: State, { user_id }) => getById(state.users, user_id, "user"),
});

export const getReservationDetails = defineTool({
  name: "get_reservation_details",
  description: "Get a reservation's flights, passengers, bags and payments.",
  inputSchema: object({ reservation_id: fields.reservationId }),
  readOnly: true,
  run: (state: State, { reservation_id }) =>
    getById(state.reservations, reservation_id, "reservation"),
});

export const listAllAirports = defineTool({
  name: "list_all_airports",
  description: "List the airports' codes and cities.",
  inputSchema: object({}),
  readOnly: true,
  run: (state: State) => state.airports,
});
