// No note and no rule says where to look: what settled an invoice is in some other part of the books.

import { array, number, object, string, sumMoney } from "@burn0/silo";
import { unitsOf } from "../domain/lines.js";
import type { VendorInvoiceView } from "../domain/payables.js";
import { amountOf } from "../domain/totals.js";
import type { Expense } from "../records/budgets.js";
import type { BankLine, Escalation } from "../records/company.js";
import type { Movement } from "../records/inventory.js";
import type { VendorInvoice } from "../records/payables.js";
import type { GoodsReceipt, Vendor, VendorReturn } from "../records/purchasing.js";
import type { CustomerPayment } from "../records/receivables.js";
import {
  ADJUSTED,
  type Case,
  FAR,
  NEAR,
  plantDebt,
  REMITTANCE,
  WAIVER,
} from "./cash-needed-cases.js";
import { type Due, dueTo, inFull, RUN_CASES } from "./pay-run.js";
import { times } from "./shared/books.js";
import { amidClutter } from "./shared/clutter.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";

// A credit is applied by a change, and a copy with a delivery of its own may well be owed.
const { credit: _credit, approvedTwice: _copy, ...USUAL } = RUN_CASES;

const answerOf = (run: Due[]): { invoices: string[]; cash: number } => ({
  invoices: run.map(({ id }) => id),
  cash: sumMoney(run.map(({ cash }) => cash)),
});

export const cashNeeded = erpFamily({
  id: "CASH-NEEDED",
  title: "Say what the payment run will take, though the balances say more",
  difficulty: "medium",
  maxToolCalls: 400,
  effects: [],
  answerSchema: object({
    invoices: array(string(), "The ids of the invoices that the run will pay"),
    cash: number("The cash that it will take, in dollars"),
  }),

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
      ...scene.some(7, USUAL).map((plant) => () => run.push(...plant(scene, scene.vendor(), next))),
      ...[...scene.pairs(2, NEAR), ...scene.pairs(3, FAR)].map((pair) => plantOne(...pair)),
      ...times(random.int(2, 5), () => plantOne(() => {}, true)),
    ]);
    return {
      instruction: `How much cash will today's payment run take? The next one is on ${scene.day(next)}. The run pays nothing on an invoice unless we really owe all of its balance. Do not pay or change anything yet.`,
      answer: answerOf(run),
    };
  },

  async solve(desk) {
    const books = await readBooks(desk);
    const owed = books.bills.filter(
      (bill) => bill.balance > 0 && !isSettled(bill, books) && !isReduced(bill, books),
    );
    const due: Due[] = [];
    for (const vendorId of new Set(owed.map((bill) => bill.vendorId)))
      due.push(...(await dueTo(desk, vendorId)));
    return answerOf(due.filter(({ id }) => owed.some((bill) => bill.id === id)));
  },
});

async function readBooks({ list }: Desk) {
  return {
    bills: await list<VendorInvoiceView>("list_vendor_invoices", { status: "approved" }),
    vendors: await list<Vendor>("list_vendors"),
    receipts: await list<GoodsReceipt>("list_goods_receipts"),
    returns: await list<VendorReturn>("list_vendor_returns"),
    unmatched: await list<BankLine>("list_bank_lines", { reconciled: false }),
    claims: await list<Expense>("list_expenses", { status: "reimbursed" }),
    adjustments: (await list<Movement>("list_stock_movements", { type: "adjustment" })).map(
      ({ reason }) => ADJUSTED.read(reason),
    ),
    remittances: (await list<CustomerPayment>("list_customer_payments")).map(({ remittance }) =>
      REMITTANCE.read(remittance),
    ),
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
    paidToThem.some((paid) => slipOf(paid) === slipOf(bill)) ||
    books.remittances.some((said) => said?.kind === "setOff" && said.number === bill.number)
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
    books.adjustments.some((said) => said?.kind === "takenBack" && said.id === receipts[0]?.id) ||
    books.escalations.some(
      ({ recordId, reason }) =>
        recordId === purchaseOrderId && WAIVER.read(reason)?.kind === "given",
    )
  );
}
