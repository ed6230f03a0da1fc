// No note and no rule says where to look: what settled an invoice is in some other part of the books.

import { array, object, string } from "@burn0/silo";
import { addDays } from "../domain/dates.js";
import { unitsOf } from "../domain/lines.js";
import type { VendorInvoiceView } from "../domain/payables.js";
import { amountOf, less, totalOf } from "../domain/totals.js";
import type { Expense } from "../records/budgets.js";
import type { BankLine, Escalation } from "../records/company.js";
import type { Line } from "../records/documents.js";
import type { Movement } from "../records/inventory.js";
import type { VendorInvoice } from "../records/payables.js";
import type { GoodsReceipt, PurchaseOrder, Vendor, VendorReturn } from "../records/purchasing.js";
import type { CustomerPayment } from "../records/receivables.js";
import { OPERATING, RESERVE, STAFF, times } from "./shared/books.js";
import { amidClutter } from "./shared/clutter.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

const ADJUSTED = topic({
  takenBack: "Wrong size. The vendor's driver took them back, and will bring no others. From {id}.",
  broken: "Crushed by our forklift. From {id}.",
});
const REMITTANCE = topic({
  setOff: "{ours}, less ${amount} that settles our invoice {number} to you, as you agreed.",
  open: "{ours} in full. Our invoice {number} to you is still open.",
});
const WAIVER = topic({
  given: "The vendor has waived all charges for this order, as it came late. How do I book that?",
  refused: "This order came late, and the vendor refuses to waive any charge. Do we keep them?",
});

/** Too few to read everything, and half as many again as the solution makes. */
const CALLS = 60;

/** An approved invoice that is due, with what stands behind it. */
type Debt = {
  vendor: Vendor;
  line: Line;
  order: PurchaseOrder;
  receipt: GoodsReceipt;
  bill: VendorInvoice;
};

/** Plants what shows that the invoice is not owed in full, or else something that looks like it. */
type Case = (scene: Scene, debt: Debt, isOwed: boolean) => void;

const APPROVED = { status: "approved", decidedBy: STAFF.controller } as const;

function plantDebt(scene: Scene, vendor: Vendor, line: Line, more: Partial<PurchaseOrder>): Debt {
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

const CASES: Record<string, Case> = {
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
  takenBack(scene, { line: { itemId }, order: { warehouseId }, receipt }, isOwed) {
    const reason = ADJUSTED.say(isOwed ? "broken" : "takenBack", { id: receipt.id });
    const [date, quantity] = [addDays(receipt.date, 8), -scene.random.int(2, 9)];
    scene.move({ date, itemId, quantity, warehouseId, type: "adjustment", reason });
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

export const payOnce = erpFamily({
  id: "PAY-ONCE",
  title: "Pay what is still owed, though the balances say more",
  difficulty: "hard",
  maxToolCalls: CALLS,
  effects: ["payments"],
  answerSchema: object({
    withheld: array(string(), "The ids of the invoices with a balance that you did not pay"),
  }),

  make(scene) {
    const withheld: string[] = [];
    const plantOne = (plant: Case, isOwed: boolean) => (): void => {
      const date = scene.someDay(-52, -38);
      const debt = plantDebt(scene, scene.vendor(), scene.atCost(scene.item()), { date });
      plant(scene, debt, isOwed);
      if (isOwed) scene.expect("payments", `${debt.bill.id} from ${OPERATING}`, totalOf(debt.bill));
      else withheld.push(debt.bill.id);
    };
    amidClutter(scene, [
      ...scene.pairs(scene.random.int(7, 9), CASES).map((pair) => plantOne(...pair)),
      ...times(scene.random.int(8, 12), () => plantOne(() => {}, true)),
    ]);
    return {
      instruction: `Pay the overdue vendor invoices from the Operating account. Make sure that we really owe each one in full, and leave out any that we do not: some may have been settled in another way, or be for goods that we did not keep. Hold and correct nothing. You have ${CALLS} tool calls for all of this.`,
      answer: { withheld },
    };
  },

  async solve(desk) {
    const books = await readBooks(desk);
    const withheld: string[] = [];
    for (const bill of books.bills.filter(({ balance }) => balance > 0)) {
      if (isSettled(bill, books) || isReduced(bill, books)) withheld.push(bill.id);
      else {
        const payment = { invoiceId: bill.id, bankAccountId: OPERATING, amount: bill.balance };
        await desk.call("pay_vendor_invoice", payment);
      }
    }
    return { withheld };
  },
});

async function readBooks({ list }: Desk) {
  await list("list_bank_accounts");
  return {
    bills: await list<VendorInvoiceView>("list_vendor_invoices", { status: "approved" }),
    vendors: await list<Vendor>("list_vendors"),
    receipts: await list<GoodsReceipt>("list_goods_receipts"),
    returns: await list<VendorReturn>("list_vendor_returns"),
    unmatched: await list<BankLine>("list_bank_lines", { reconciled: false }),
    claims: await list<Expense>("list_expenses", { status: "reimbursed" }),
    adjustments: await list<Movement>("list_stock_movements", { type: "adjustment" }),
    checks: await list<CustomerPayment>("list_customer_payments"),
    escalations: await list<Escalation>("list_escalations"),
  };
}
type Ledgers = Awaited<ReturnType<typeof readBooks>>;

/** Whether the vendor has had the money by another way. */
function isSettled(bill: VendorInvoice, books: Ledgers): boolean {
  const vendorOf = ({ vendorId }: VendorInvoice): Vendor =>
    books.vendors.find(({ id }) => id === vendorId) as Vendor;
  const slipOf = ({ purchaseOrderId }: VendorInvoice): string | undefined =>
    books.receipts.find((receipt) => receipt.purchaseOrderId === purchaseOrderId)?.packingSlip;
  const { name, email } = vendorOf(bill);
  const atBank = books.unmatched.filter(({ description }) =>
    [name, bill.number].some((mark) => description.endsWith(mark)),
  );
  const paidToThem = books.bills.filter((one) => !one.balance && vendorOf(one).email === email);
  return (
    amountOf(atBank) < 0 ||
    books.claims.some(({ merchant }) => merchant === `${name}, slip ${slipOf(bill)}`) ||
    paidToThem.some((paid) => paid.number === bill.number || slipOf(paid) === slipOf(bill)) ||
    books.checks
      .map(({ remittance }) => REMITTANCE.read(remittance))
      .some((said) => said?.kind === "setOff" && said.number === bill.number)
  );
}

/** Whether some of the goods went back, or the charge was dropped. */
function isReduced({ purchaseOrderId, lines }: VendorInvoice, books: Ledgers): boolean {
  const onOrder = <Row extends { purchaseOrderId: string }>(rows: Row[]): Row[] =>
    rows.filter((row) => row.purchaseOrderId === purchaseOrderId);
  const [receipts, returns] = [onOrder(books.receipts), onOrder(books.returns)];
  const [came = 0, went = 0] = [receipts, returns].map((rows) =>
    unitsOf(rows.flatMap((row) => row.lines)),
  );
  return (
    came - went < unitsOf(lines) ||
    books.adjustments
      .map(({ reason }) => ADJUSTED.read(reason))
      .some((said) => said?.kind === "takenBack" && said.id === receipts[0]?.id) ||
    books.escalations.some(
      ({ recordId, reason }) =>
        recordId === purchaseOrderId && WAIVER.read(reason)?.kind === "given",
    )
  );
}
