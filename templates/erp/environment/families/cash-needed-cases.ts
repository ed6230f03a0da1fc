// Ways in which an invoice with a balance is not owed, each with a look-alike that is.

import { addDays } from "../domain/dates.js";
import { less, totalOf } from "../domain/totals.js";
import type { BankLine } from "../records/company.js";
import type { Line } from "../records/documents.js";
import type { VendorInvoice } from "../records/payables.js";
import type { GoodsReceipt, PurchaseOrder, Vendor } from "../records/purchasing.js";
import { OPERATING, RESERVE, STAFF } from "./shared/books.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

export const ADJUSTED = topic({
  takenBack: "Wrong size. The vendor's driver took them back, and will bring no others. From {id}.",
  broken: "Crushed by our forklift. From {id}.",
});
export const REMITTANCE = topic({
  setOff: "{ours}, less ${amount} that settles our invoice {number} to you, as you agreed.",
  open: "{ours} in full. Our invoice {number} to you is still open.",
});
export const WAIVER = topic({
  given: "The vendor has waived all charges for this order, as it came late. How do I book that?",
  refused: "This order came late, and the vendor refuses to waive any charge. Do we keep them?",
});

/** An approved invoice that is due, with what stands behind it. */
type Debt = {
  vendor: Vendor;
  line: Line;
  order: PurchaseOrder;
  receipt: GoodsReceipt;
  bill: VendorInvoice;
};

/** Plants what shows that the invoice is not owed in full, or else something that looks like it. */
export type Case = (scene: Scene, debt: Debt, isOwed: boolean) => void;

const APPROVED = { status: "approved", decidedBy: STAFF.controller } as const;

export function plantDebt(
  scene: Scene,
  vendor: Vendor,
  line: Line,
  more: Partial<PurchaseOrder>,
): Debt {
  const order = scene.purchase(vendor, [line], more);
  const receipt = scene.receive(order);
  return { vendor, line, order, receipt, bill: scene.bill(order, APPROVED) };
}

function debit(scene: Scene, { bill }: Debt, description: string, more?: Partial<BankLine>): void {
  const date = addDays(bill.date, scene.random.int(12, 18));
  const amount = -totalOf(bill);
  scene.add("bankLines", { bankAccountId: OPERATING, date, description, amount, ...more });
}

/** Pays an invoice in the books, and clears the payment at the bank. */
function settle(scene: Scene, debt: Debt): void {
  const { id, date } = scene.pay(debt.bill, totalOf(debt.bill), addDays(debt.bill.date, 20));
  debit(scene, debt, `PAYMENT ${debt.bill.number}`, { date, matchedId: id });
}

/** What the invoice's own documents, or the bank's statement, show. */
export const NEAR: Record<string, Case> = {
  wired(scene, debt, isOwed) {
    const bankAccountId = scene.random.pick([OPERATING, RESERVE]);
    debit(scene, debt, `WIRE TO ${debt.vendor.name}`, { bankAccountId });
    const back = { bankAccountId, date: addDays(debt.bill.date, 21), amount: totalOf(debt.bill) };
    if (isOwed) debit(scene, debt, `WIRE RETURNED ${debt.vendor.name}`, back);
  },
  voidedButCashed(scene, debt, isOwed) {
    const lost = { status: "void", reason: "Check lost in the mail" } as const;
    scene.pay(debt.bill, totalOf(debt.bill), addDays(debt.bill.date, 5), lost);
    if (!isOwed) debit(scene, debt, `PAYMENT ${debt.bill.number}`);
  },
  sentBack(scene, { line, order, bill }, isOwed) {
    const [date, { itemId }] = [addDays(bill.date, 6), line];
    const quantity = scene.random.int(2, 9);
    const lines = [{ itemId, quantity }];
    const sent = { purchaseOrderId: order.id, date, lines, reason: "Threads are damaged" };
    const { id: sourceId } = scene.add("vendorReturns", sent);
    const cause = { warehouseId: order.warehouseId, type: "vendor_return", sourceId } as const;
    scene.move({ date, itemId, quantity: -quantity, ...cause });
    if (isOwed) scene.receive(order, lines, addDays(date, 7));
  },
  receivedTwice(scene, { vendor, line, order, receipt }, isOwed) {
    const { warehouseId, budgetId } = order;
    const date = addDays(order.date, isOwed ? -7 : 0);
    const other = plantDebt(scene, vendor, line, { warehouseId, budgetId, date });
    if (!isOwed) other.receipt.packingSlip = receipt.packingSlip;
    settle(scene, other);
  },
  enteredTwice(scene, { vendor, line, order, receipt, bill }, isOwed) {
    const { id: _, ...fields } = vendor;
    const [payee, goods] = isOwed
      ? [scene.vendor(), scene.atCost(scene.item())]
      : [scene.add("vendors", { ...fields, name: `${vendor.name} Inc.` }), line];
    const { warehouseId, budgetId, date } = order;
    const other = plantDebt(scene, payee, goods, { warehouseId, budgetId, date });
    if (!isOwed) other.receipt.packingSlip = receipt.packingSlip;
    other.bill.number = bill.number;
    settle(scene, other);
  },
};

/** What only the records of some other department show. */
export const FAR: Record<string, Case> = {
  paidAtTheCounter(scene, debt, isOwed) {
    const { vendor, order, receipt, bill } = debt;
    const { id } = scene.add("expenses", {
      budgetId: order.budgetId,
      date: receipt.date,
      submittedOn: addDays(receipt.date, 3),
      category: "supplies",
      merchant: `${vendor.name}, slip ${receipt.packingSlip}`,
      amount: totalOf(bill),
      people: 1,
      hasReceipt: true,
      requestedBy: STAFF.warehouse,
      decidedBy: STAFF.controller,
      ...(isOwed
        ? { status: "rejected", reason: "The card was declined, so the vendor will bill us" }
        : { status: "reimbursed", bankAccountId: OPERATING }),
    });
    if (!isOwed) debit(scene, debt, "STAFF EXPENSES", { matchedId: id });
  },
  takenBack(scene, { line: { itemId }, order: { warehouseId }, receipt }, isOwed) {
    const reason = ADJUSTED.say(isOwed ? "broken" : "takenBack", { id: receipt.id });
    const [date, quantity] = [addDays(receipt.date, 8), -scene.random.int(2, 9)];
    scene.move({ date, itemId, quantity, warehouseId, type: "adjustment", reason });
  },
  setOff(scene, { vendor: { name, email }, bill }, isOwed) {
    const { id: _, ...terms } = scene.customer();
    const customer = scene.add("customers", { ...terms, name, email });
    const sale = scene.atList(scene.item(), scene.random.int(160, 200));
    const invoice = scene.invoice(customer, [sale], addDays(bill.date, -9));
    const amount = isOwed ? totalOf(invoice) : less(totalOf(invoice), totalOf(bill));
    const check = scene.collect(invoice, amount, addDays(bill.date, 19));
    const facts = { ours: invoice.id, number: bill.number, amount: totalOf(bill).toFixed(2) };
    check.remittance = REMITTANCE.say(isOwed ? "open" : "setOff", facts);
    scene.deposit(check);
  },
  waived(scene, { order, bill }, isOwed) {
    scene.add("escalations", {
      recordId: order.id,
      requestedBy: STAFF.buyer,
      toUserId: STAFF.controller,
      date: addDays(bill.date, 15),
      reason: WAIVER.say(isOwed ? "refused" : "given", {}),
      status: "open",
    });
  },
};
