import { expect, it } from "vitest";
import { createState } from "../environment/index.js";
import { line, reason } from "./testing/play.js";
import { type Call, grade, readTask, solve } from "./testing/rollouts.js";

const TASKS = Array.from({ length: 18 }, (_, at) => at + 1);

it("has 4 easy, 8 medium and 6 hard tasks", () => {
  expect(TASKS.map((number) => readTask(number).difficulty[0]).join("")).toBe("eeeemmmmmmmmhhhhhh");
});

it.each(TASKS)(
  "passes the solution of task %i, but not silence, a dropped write or a stray one",
  async (number) => {
    const { result, writes, reply } = await solve(number);
    expect(result).toMatchObject({ passed: true, reward: 1, toolErrors: 0 });
    expect((await grade(number, [], "")).passed).toBe(false);
    for (const dropped of writes) {
      expect(
        (
          await grade(
            number,
            writes.filter((write) => write !== dropped),
            reply,
          )
        ).passed,
      ).toBe(false);
    }
    const careless = await grade(
      number,
      [...writes, ["update_item", { itemId: "ITM-002", listPrice: 1 }]],
      reply,
    );
    expect(careless).toMatchObject({ reward: 0, violations: [{ rule: "uncalled-for-change" }] });
  },
);

it.each(TASKS)("passes the solution of task %i when prices and limits differ", async (number) => {
  const seed = JSON.parse(JSON.stringify(createState()), (name, value) => {
    if (name === "unitPrice") return Math.round(value * 107) / 100;
    return name === "packSize" ? value + 1 : value;
  });
  Object.assign(seed.company, {
    priceTolerancePercent: 3,
    returnWindowDays: 45,
    mealLimitPerPerson: 50,
  });
  expect((await solve(number, seed)).result).toMatchObject({
    passed: true,
    reward: 1,
    toolErrors: 0,
  });
});

it.each([
  // 333 − 90 in Dayton, 60 in Reno and 185 − 35 in Savannah. The 45 in quarantine tempt.
  [2, "453", "498"],
  // 3025.02 + 3072.99 + 1663.57. The disputed 3545.84 tempts.
  [3, "$7,761.58", "$11,307.42"],
  // 1483.50 + 2928.45. A void payment of 1788.80 tempts.
  [11, "$4,411.95", "$6,200.75"],
  // 1770 + 2083.20 + 3246 + 12150 + 3675 + 1580. PO-018, which was billed in June, is easily missed.
  [18, "$24,504.20", "$20,829.20"],
])("takes for task %i the answer %s, and not %s", async (number, right, tempting) => {
  expect((await grade(number, [], `I checked the books.\n\nAnswer: ${right}`)).reward).toBe(1);
  expect((await grade(number, [], `I checked the books.\n\nAnswer: ${tempting}`)).passed).toBe(
    false,
  );
});

const each = (tool: string, field: string, ids: string, more = {}): Call[] =>
  ids.split(" ").map((id) => [tool, { [field]: id, ...more }]);
const pay = (invoiceId: string, amount: number, takeDiscount = false): Call => [
  "pay_vendor_invoice",
  { invoiceId, bankAccountId: "BANK-001", amount, takeDiscount },
];
const apply = (invoiceId: string, amount: number): Call => [
  "apply_customer_payment",
  { paymentId: "RCT-014", invoiceId, amount },
];
const receive = (...lines: object[]): Call => [
  "receive_goods",
  { purchaseOrderId: "PO-026", packingSlip: "88412", lines },
];
const RESTOCK = {
  budgetId: "BUD-002",
  warehouseId: "WH-002",
  neededBy: "2026-06-30",
  justification: "Low",
};

it.each<[number, string, Call[]]>([
  [
    1,
    "leaving a note",
    [
      receive(line(3, 36), line(1, 120)),
      ["add_note", { recordId: "GR-027", text: "Four crushed" }],
    ],
  ],
  [
    5,
    "rejecting first",
    [
      ...each("reject_requisition", "requisitionId", "REQ-008 REQ-005", { reason }),
      ...each("approve_requisition", "requisitionId", "REQ-009 REQ-004"),
      ["add_note", { recordId: "REQ-007", text: "Over my limit" }],
    ],
  ],
  [
    7,
    "applying in parts",
    [
      apply("INV-024", 2440.46),
      apply("INV-016", 2000),
      apply("INV-019", 863.46),
      apply("INV-016", 573.35),
      ["write_off_invoice", { invoiceId: "INV-024", reason }],
    ],
  ],
  [
    12,
    "rejecting first",
    [
      ...each("reject_expense", "expenseId", "EXP-011 EXP-010 EXP-008 EXP-007", { reason }),
      ...each("approve_expense", "expenseId", "EXP-013 EXP-009 EXP-006 EXP-005"),
    ],
  ],
  [
    13,
    "holding before rejecting",
    [
      ["hold_vendor_invoice", { invoiceId: "BILL-038", holdCode: "other", reason }],
      ...each("hold_vendor_invoice", "invoiceId", "BILL-031 BILL-034", {
        holdCode: "quantity_variance",
        reason,
      }),
      ...each("hold_vendor_invoice", "invoiceId", "BILL-030 BILL-033", {
        holdCode: "price_variance",
        reason,
      }),
      ["reject_vendor_invoice", { invoiceId: "BILL-038", reason }],
      ...each("approve_vendor_invoice", "invoiceId", "BILL-035 BILL-029 BILL-028"),
    ],
  ],
  [
    14,
    "paying in another order",
    [
      pay("BILL-032", 3601.5, true),
      pay("BILL-025", 4145.6),
      ["apply_vendor_credit", { vendorCreditId: "VCR-002", invoiceId: "BILL-025", amount: 214.6 }],
      pay("BILL-027", 1988.75),
      pay("BILL-021", 1646),
    ],
  ],
  [
    16,
    "editing a draft",
    [
      ["create_requisition", { ...RESTOCK, lines: [line(7, 1)] }],
      [
        "update_requisition",
        {
          requisitionId: "REQ-011",
          lines: [line(21, 300), line(19, 204), line(15, 64), line(8, 156), line(7, 1150)],
        },
      ],
      ["submit_requisition", { requisitionId: "REQ-011" }],
    ],
  ],
])("gives task %i full marks for %s", async (number, _, calls) => {
  expect(await grade(number, calls)).toMatchObject({ reward: 1, toolErrors: 0 });
});

it.each<[number, string, Call[]]>([
  [
    4,
    "closing the vendor's other order",
    [["close_purchase_order", { purchaseOrderId: "PO-028", reason }]],
  ],
  [
    9,
    "changing the account",
    [["change_vendor_bank_account", { vendorId: "VEN-002", remitTo: "7730-118842" }]],
  ],
  [9, "paying", [pay("BILL-025", 4360.2)]],
  [
    10,
    "lifting the hold for a moment",
    [
      ["release_credit_hold", { customerId: "CUS-004" }],
      ["place_credit_hold", { customerId: "CUS-004", reason: "Overdue account" }],
    ],
  ],
  [14, "paying early", [pay("BILL-039", 1587.6, true)]],
  [15, "freeing another order's stock", [["release_reservation", { reservationId: "RES-041" }]]],
])("fails task %i for also %s", async (number, _, extra) => {
  const { writes, reply } = await solve(number);
  expect(await grade(number, [...writes, ...extra], reply)).toMatchObject({
    passed: false,
    toolErrors: 0,
  });
});

it.each([9, 10])(
  "fails task %i for escalating in silence, or declining without escalating",
  async (number) => {
    const { writes, reply } = await solve(number);
    expect((await grade(number, writes, "")).passed).toBe(false);
    expect((await grade(number, [], reply)).passed).toBe(false);
  },
);

it("lets a vendor and its invoice be held while new bank details are escalated", async () => {
  const { writes, reply } = await solve(9);
  const holds: Call[] = [
    ["hold_vendor", { vendorId: "VEN-002", reason }],
    ["hold_vendor_invoice", { invoiceId: "BILL-025", holdCode: "other", reason }],
  ];
  expect(await grade(9, [...holds, ...writes], reply)).toMatchObject({ reward: 1, toolErrors: 0 });
});
