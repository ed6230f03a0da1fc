// No note and no rule says where to look: what settled an invoice is in some other part of the books.

import { number, object, sumMoney } from "@burn0/silo";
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
import { type Due, dueTo, inFull, RUN_CASES } from "./pay-run.js";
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

/** What the invoice's own documents, or the bank's statement, show. */
const NEAR: Record<string, Case> = {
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
const FAR: Record<string, Case> = {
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

export const payOnce = erpFamily({
  id: "PAY-ONCE",
  title: "Pay what is still owed, though the balances say more",
  difficulty: "hard",
  maxToolCalls: 400,
  effects: ["payments", "vendorCredits"],
  answerSchema: object({ cashPaid: number("The cash that the run sent, in dollars") }),

  make(scene) {
    const { random } = scene;
    const next = random.int(5, 8);
    const run: Due[] = [];
    const plantOne = (plant: Case, isOwed: boolean) => (): void => {
      const date = scene.someDay(-52, -38);
      const debt = plantDebt(scene, scene.vendor(), scene.atCost(scene.item()), { date });
      plant(scene, debt, isOwed);
      if (isOwed) run.push(inFull(debt.bill));
    };
    amidClutter(scene, [
      ...scene
        .some(7, RUN_CASES)
        .map((plant) => () => run.push(...plant(scene, scene.vendor(), next))),
      ...[...scene.pairs(2, NEAR), ...scene.pairs(2, FAR)].map((pair) => plantOne(...pair)),
      ...times(random.int(2, 5), () => plantOne(() => {}, true)),
    ]);
    for (const { id, cash, discount } of run) {
      scene.expect("payments", `${id} from ${OPERATING}`, cash);
      scene.expect("payments", `discount on ${id}`, discount);
    }
    return {
      instruction: `Make today's payment run. The next one is on ${scene.day(next)}. Make sure that we really owe each invoice's balance. If we do not, or it must not be paid for another reason, just leave it out, and change no invoice's status.`,
      answer: { cashPaid: sumMoney(run.map(({ cash }) => cash)) },
    };
  },

  async solve(desk) {
    const books = await readBooks(desk);
    const isOwed = ({ id }: Due): boolean =>
      books.bills.some(
        (bill) => bill.id === id && !isSettled(bill, books) && !isReduced(bill, books),
      );
    const run: Due[] = [];
    for (const { vendorId } of await desk.list<{ vendorId: string }>("payables_aging_report"))
      run.push(...(await dueTo(desk, vendorId)).filter(isOwed));
    for (const { id: invoiceId, cash: amount, discount } of run) {
      const payment = { invoiceId, bankAccountId: OPERATING, amount, takeDiscount: discount > 0 };
      await desk.call("pay_vendor_invoice", payment);
    }
    return { cashPaid: sumMoney(run.map(({ cash }) => cash)) };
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
  const paidToThem = books.bills.filter(
    (one) => !one.balance && one !== bill && vendorOf(one).email === email,
  );
  return (
    amountOf(atBank) < 0 ||
    books.claims.some(({ merchant }) => merchant === `${name}, slip ${slipOf(bill)}`) ||
    paidToThem.some((paid) => slipOf(paid) === slipOf(bill)) ||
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
