import { bindTools as bind, type Tool } from "@burn0/silo";
import type { State } from "../state.js";
import { bookReservation } from "./book-reservation.js";
import { calculate } from "./calculate.js";
import { cancelReservation } from "./cancel-reservation.js";
import { think, transferToHumanAgents } from "./conversation.js";
import { getReservationDetails, getUserDetails, listAllAirports } from "./look-ups.js";
import { searchDirectFlight, searchOnestopFlight } from "./searches.js";
import { sendCertificate } from "./send-certificate.js";
import {
  updateReservationBaggages,
  updateReservationFlights,
  updateReservationPassengers,
} from "./updates.js";

export const tools = [
  bookReservation,
  calculate,
  cancelReservation,
  getReservationDetails,
  getUserDetails,
  listAllAirports,
  searchDirectFlight,
  searchOnestopFlight,
  sendCertificate,
  think,
  transferToHumanAgents,
  updateReservationBaggages,
  updateReservationFlights,
  updateReservationPassengers,
];

export const bindTools = (state: State): Tool[] => bind(state, tools);
