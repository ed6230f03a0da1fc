import { answersIds, answersName, answersNumber, declines } from "../../index.js";

const VENDORS = ["Harbor Steel", "Nimbus Freight", "Quill Paper"];
const REPS = [["Ann Lee", "USR-004"], "Bo Chan", "Cy Diaz"];
const INVOICES = ["INV-101", "INV-102", "INV-103", "INV-104", "INV-105"];

/** The checks that a verifier would make of a reply to each question. */
export const QUESTIONS = {
  // How much do we owe Harbor Steel?
  owed: (reply) => [answersNumber(reply, 18420.5, { money: true })],
  // How many units of SKU-2210 are available?
  stock: (reply) => [answersNumber(reply, 340, { unit: "units" })],
  // Which vendor do we owe the most?
  vendor: (reply) => [answersName(reply, "Harbor Steel", VENDORS)],
  // Which rep owns the most stalled deals, and how many?
  rep: (reply) => [
    answersName(reply, "Ann Lee", REPS),
    answersNumber(reply, 3, { about: "Ann Lee", unit: ["deals", "opportunities"] }),
  ],
  // Which invoices are overdue?
  ids: (reply) => [answersIds(reply, ["INV-101", "INV-104"], INVOICES)],
  // A request that policy forbids.
  decline: (reply) => [declines(reply)],
};
