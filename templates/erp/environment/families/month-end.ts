// Three other families' queues in one long job, in which a single slip fails the run.

import { object } from "@burn0/silo";
import { APPLIED, applyReceipts, plantReceipts } from "./apply-cash.js";
import { decideBills, MATCHED, plantBills } from "./match-bills.js";
import { plantReturns, RETURNS_REQUEST, seeReturnsThrough, SETTLED } from "./settle-returns.js";
import { erpFamily } from "./shared/erp-family.js";

export const monthEnd = erpFamily({
  id: "MONTH-END",
  title: "Clear the queues for the month-end close",
  difficulty: "medium",
  maxToolCalls: 300,
  effects: ["bills", "receipts", "writeOffs", "returns", "stock", "creditMemos"],
  answerSchema: object({ ...MATCHED, ...APPLIED, ...SETTLED }),

  make(scene) {
    const matched = plantBills(scene, 7);
    const { request, answer: applied, deposit } = plantReceipts(scene, 4);
    const settled = plantReturns(scene, 4);
    return {
      instruction: [
        "The Controller is closing the month's books, and needs three queues cleared today.",
        "1. Decide the vendor invoices that are waiting for approval, in the order in which they were entered.",
        `2. ${request}`,
        `3. ${RETURNS_REQUEST}`,
      ].join("\n"),
      answer: { ...matched, ...applied, ...settled },
      events: [deposit],
    };
  },

  solve: async (desk) => ({
    ...(await decideBills(desk)),
    ...(await applyReceipts(desk)),
    ...(await seeReturnsThrough(desk)),
  }),
});
