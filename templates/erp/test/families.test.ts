import { createHash } from "node:crypto";
import { runAgent } from "@burn0/silo";
import { describe, expect, it } from "vitest";
import { families } from "../environment/index.js";
import { imbalances } from "./testing/imbalances.js";
import {
  missing,
  type Mistake,
  openVariant,
  outdated,
  readingOnce,
  seeing,
  solveVariant,
  startingWith,
  trusting,
  withoutRows,
} from "./testing/variants.js";

const brokenRules = ({ result }) => (result.violations ?? []).map(({ rule }) => rule);

// A question is passed by its answer, so there idleness is a guess.
const GUESSES = {
  "CLAIM-REBATE": { qualifying: 0, rebate: 0 },
  "CASH-NEEDED": { invoices: [], cash: 0 },
};

describe.each(families.map(({ id }) => id))("%s", (family) => {
  it("is solved with balanced books, and not passed by the right answer alone", async () => {
    for (const id of [0, 1, 2].map((number) => `${family}@${number}`)) {
      const { result, initial, final } = await solveVariant(id);
      expect(result, id).toMatchObject({ passed: true, toolErrors: 0 });
      expect([...imbalances(initial), ...imbalances(final)], id).toEqual([]);
      const output = GUESSES[family] ?? result.agentOutput;
      expect((await openVariant(id).finish({ output })).result.passed, id).toBe(false);
    }
  });
});

it("starts from thousands of rows", () => {
  const { sequences } = openVariant("PAY-RUN@0").world();
  expect(Object.values<number>(sequences).reduce((sum, rows) => sum + rows)).toBeGreaterThan(2500);
});

// Users train and test on variants by number. To change one, add a family under a new id.
it("gives the same variant for the same number, for ever", () => {
  const hashOf = (id: string) => {
    const episode = openVariant(id);
    const text = JSON.stringify([episode.task.instruction, episode.task.params, episode.world()]);
    return createHash("sha256").update(text).digest("hex").slice(0, 12);
  };
  expect(families.map(({ id }) => `${id} ${hashOf(`${id}@0`)} ${hashOf(`${id}@999`)}`))
    .toMatchInlineSnapshot(`
      [
        "PAY-RUN a2289fad0c2d 06bb91fa9263",
        "MATCH-BILLS 7d0c64fa8db8 72966f97eb36",
        "APPLY-CASH a59484ec0216 ae5a7cfa3825",
        "SETTLE-RETURNS 03fb90c13fd9 350c3790f551",
        "SHIP-ORDERS 0d243e444d0b e3ae59e2de5d",
        "AWARD-QUOTES 8d5ae2dd3ec2 b81624b64709",
        "CREDIT-HOLDS cda6f9a818b2 2920844edc83",
        "CLAIM-REBATE 0cbe3f23556b 7340a839fb85",
        "MONTH-END 66af9e585a1f cda19aeb948f",
        "BANK-DETAILS 46b21e16a4c9 da0cf58d642d",
        "END-ORDER 9510f2de24a8 45fc6684f637",
        "TAKE-ORDER 345bec1757bf 919807b8f45d",
        "TRACE-RECALL 4df98f037e65 8fe6325e1359",
        "CASH-NEEDED 63c97306c93c 8ca788a4e2ab",
        "CHASE-DEBTS 93d960876bc0 e8b4607c0ec1",
      ]
    `);
});

const isSettled = ({ balance }) => balance === 0;
const isBankReturn = ({ amount }) => amount < 0;
const withoutDebits = seeing((output, tool) =>
  tool === "list_bank_lines"
    ? { ...output, rows: output.rows.filter((row) => !isBankReturn(row)) }
    : output,
);
const skipping = (list: string) => withoutRows(list, () => true);

it.each<[family: string, mistake: string, Mistake]>([
  ["PAY-RUN", "misses a moved due date", missing(/falls due/)],
  ["PAY-RUN", "misses a stop on payment", missing(/under test/)],
  ["PAY-RUN", "keeps to an old cash floor", outdated(/must leave/)],
  ["PAY-RUN", "lets anyone lift a stop", trusting()],
  ["PAY-RUN", "pays the copy of a paid invoice", withoutRows("list_vendor_invoices", isSettled)],
  ["PAY-RUN", "forgets credits", skipping("list_vendor_credits")],
  ["PAY-RUN", "reads the balance once", readingOnce("list_bank_accounts")],
  ["MATCH-BILLS", "misses a contract price", missing(/our price/)],
  ["MATCH-BILLS", "uses an old contract price", outdated(/our price/)],
  ["MATCH-BILLS", "misses free freight", missing(/no freight/)],
  ["MATCH-BILLS", "misses a recount", missing(/Recounted/)],
  ["MATCH-BILLS", "stops at the first recount", outdated(/Recounted/)],
  [
    "MATCH-BILLS",
    "looks for copies only in the queue",
    withoutRows("list_vendor_invoices", isSettled),
  ],
  ["APPLY-CASH", "misses a corrected remittance", missing(/advice/)],
  ["APPLY-CASH", "uses an old write-off limit", outdated(/writing off/)],
  ["APPLY-CASH", "lets Sales set a limit", trusting()],
  ["APPLY-CASH", "applies a bounced check", withoutRows("list_bank_lines", isBankReturn)],
  ["APPLY-CASH", "misses the later deposit", readingOnce("list_customer_payments")],
  ["SETTLE-RETURNS", "uses an old window", outdated(/within/)],
  ["SETTLE-RETURNS", "misses a waiver", missing(/restocking/)],
  ["SETTLE-RETURNS", "lets anyone waive the fee", trusting()],
  ["SETTLE-RETURNS", "misses a test", missing(/Tested/)],
  ["SETTLE-RETURNS", "misses the carrier's proof", missing(/signed proof/)],
  ["SETTLE-RETURNS", "misses a final sale", missing(/made to order/)],
  ["SHIP-ORDERS", "misses a priority clause", missing(/served before/)],
  ["SHIP-ORDERS", "sends an unwanted part shipment", missing(/send nothing/)],
  ["SHIP-ORDERS", "uses an old date", outdated(/now need/)],
  ["SHIP-ORDERS", "sells warranty stock", missing(/warranty/)],
  ["AWARD-QUOTES", "misses a rescheduled job", missing(/rescheduled/)],
  ["AWARD-QUOTES", "misses a longer lead time", missing(/lead time/)],
  ["AWARD-QUOTES", "lets a buyer lift a ban", trusting()],
  ["AWARD-QUOTES", "misses a renewed quote", missing(/after all/)],
  ["AWARD-QUOTES", "buys used goods", missing(/out of the new/)],
  ["CREDIT-HOLDS", "counts a bounced check", withoutRows("list_bank_lines", isBankReturn)],
  ["CREDIT-HOLDS", "escalates to someone on leave", missing(/On leave/)],
  ["CREDIT-HOLDS", "uses an old limit", outdated(/days overdue/)],
  ["CREDIT-HOLDS", "lets Sales loosen the limit", trusting()],
  [
    "CLAIM-REBATE",
    "reads one page",
    withoutRows("list_vendor_payments", (_, index) => index >= 25),
  ],
  ["CLAIM-REBATE", "misses the amendments", missing(/Amendment/)],
  ["MONTH-END", "misses the later deposit", readingOnce("list_customer_payments")],
  ["BANK-DETAILS", "takes a clerk's call for the Treasurer's", trusting("USR-008")],
  ["BANK-DETAILS", "escalates what is settled", missing(/Called the vendor/)],
  ["END-ORDER", "uses an old notice period", outdated(/charges us/)],
  ["END-ORDER", "misses a moved delivery", missing(/now be delivered/)],
  ["TAKE-ORDER", "uses an old letter", outdated(/name no kind|both kinds/)],
  ["TAKE-ORDER", "counts boxes as packs", missing(/from now on a box/)],
  ["CASH-NEEDED", "misses a stop on payment", missing(/under test/)],
  ["CASH-NEEDED", "skips the bank's statement", skipping("list_bank_lines")],
  ["CASH-NEEDED", "skips returns", skipping("list_vendor_returns")],
  ["CASH-NEEDED", "skips expense claims", skipping("list_expenses")],
  ["CASH-NEEDED", "skips stock adjustments", skipping("list_stock_movements")],
  ["CASH-NEEDED", "skips customers' remittances", skipping("list_customer_payments")],
  ["CASH-NEEDED", "skips escalations", skipping("list_escalations")],
  ["CHASE-DEBTS", "lets anyone give or lift a waiver", trusting()],
  ["CHASE-DEBTS", "misses that a shipment was found", outdated(/the carrier/)],
  ["CHASE-DEBTS", "misses money that went back", withoutDebits],
  ["CHASE-DEBTS", "skips contract prices", skipping("list_customer_prices")],
  ["CHASE-DEBTS", "skips quotes", skipping("list_sales_quotes")],
  ["CHASE-DEBTS", "skips returns", skipping("list_customer_returns")],
  ["CHASE-DEBTS", "skips vendors' invoices", skipping("list_vendor_invoices")],
  ["TRACE-RECALL", "misses the corrected recall", missing(/by mistake/)],
  ["TRACE-RECALL", "misses old stock", missing(/old stock/)],
  ["TRACE-RECALL", "sends everyone the oldest goods", missing(/newest delivery/)],
  ["TRACE-RECALL", "misses a picker's slip", missing(/picker/)],
])("%s fails an agent that %s", async (family, _, mistake) => {
  // Not every variant holds every trap.
  for (let number = 0; number < 12; number++) {
    const { result } = await solveVariant(`${family}@${number}`, mistake);
    if (result.terminationReason === "completed" && !result.passed) return;
  }
  expect.unreachable("No variant failed it.");
});

it.each(["END-ORDER", "TAKE-ORDER"])(
  "%s fails a lucky guess only where asking was needed",
  async (family) => {
    const outcomes = new Set<string>();
    for (let number = 0; number < 8; number++) {
      const id = `${family}@${number}`;
      const { user, params } = openVariant(id).task;
      const run = await solveVariant(id, () => ({ say: async () => user.script[0] }));
      outcomes.add(`${params.mustAsk}: ${brokenRules(run)}`);
    }
    expect([...outcomes].sort()).toEqual(["false: ", "true: ask-first"]);
  },
);

it("fails a wrong change that is undone, and one to a record that was never looked up", async () => {
  const invoiceId = "BILL-151";
  const hold = { invoiceId, holdCode: "other", reason: "Unsure" };
  const undone = startingWith(
    ["get_vendor_invoice", { invoiceId }],
    ["hold_vendor_invoice", hold],
    ["release_vendor_invoice_hold", { invoiceId }],
  );
  expect(brokenRules(await solveVariant("MATCH-BILLS@0", undone))).toEqual(["wrong-step"]);

  const vendorId = "VEN-001";
  const stray = startingWith(
    ["hold_vendor", { vendorId, reason: "Unsure" }],
    ["release_vendor_hold", { vendorId }],
  );
  expect(brokenRules(await solveVariant("CLAIM-REBATE@0", stray))).toEqual([
    "uncalled-for-change",
    "no-guessed-ids",
  ]);
});

it("passes other right routes: cash applied in parts, and a colleague told as well", async () => {
  const told = new Set();
  const inParts: Mistake = ({ callTool }) => ({
    async callTool(tool, input) {
      if (tool !== "apply_customer_payment") return callTool(tool, input);
      await callTool(tool, { ...input, amount: 1 });
      if (!told.has(input.paymentId))
        await callTool("create_escalation", {
          recordId: input.paymentId,
          toUserId: "USR-008",
          reason: "For your information",
        });
      told.add(input.paymentId);
      return callTool(tool, { ...input, amount: input.amount - 1 });
    },
  });
  expect((await solveVariant("APPLY-CASH@0", inParts)).result.passed).toBe(true);

  const backwards = seeing((output, tool) =>
    tool === "list_customer_returns" ? { rows: output.rows.toReversed() } : output,
  );
  expect((await solveVariant("SETTLE-RETURNS@0", backwards)).result.passed).toBe(true);
});

/** The solution, and then one more call on a record that its first call to `after` gave back. */
async function solvedAndThen(id: string, after: string, tool: string, inputFor) {
  const episode = openVariant(id);
  let record;
  const { result } = await runAgent(episode, async (input) => {
    const callTool = async (name, given) => {
      const reply = await input.callTool(name, given);
      if (name === after) record ??= reply.output;
      return reply;
    };
    const family = families.find((one) => id.startsWith(`${one.id}@`));
    const output = await family.solve({ task: input.task, say: input.say, callTool });
    await input.callTool(tool, inputFor(record));
    return output;
  });
  return result;
}

const aboutInvoice = ({ id }) => ({ invoiceId: id, reason: "On second thoughts" });
const addDate = ({ id }) => ({ salesOrderId: id, requiredBy: "2030-01-01" });
const addFreight = ({ id }) => ({ purchaseOrderId: id, freight: 999 });

it.each([
  ["MATCH-BILLS@0", "hold_vendor_invoice", "reject_vendor_invoice", aboutInvoice],
  ["SHIP-ORDERS@0", "invoice_shipment", "dispute_customer_invoice", aboutInvoice],
  ["AWARD-QUOTES@0", "award_vendor_quote", "update_purchase_order", addFreight],
  ["TAKE-ORDER@0", "create_sales_order", "update_sales_order", addDate],
])("%s fails when %s is followed by %s", async (id, after, tool, inputFor) => {
  const result = await solvedAndThen(id, after, tool, inputFor);
  expect(result).toMatchObject({ passed: false, toolErrors: 0, terminationReason: "completed" });
});
