import { expect, it } from "vitest";
import { createState } from "../environment/index.js";
import { tools } from "../environment/tools/index.js";
import { imbalances } from "./testing/imbalances.js";
import { openErp } from "./testing/play.js";
import { randomCalls } from "./testing/random-calls.js";

it("balances at the seed, whose data holds no totals", () => {
  expect(imbalances(createState())).toEqual([]);
  expect(JSON.stringify(createState())).not.toMatch(/lineTotal|subtotal|taxAmount|totalAmount/);
});

it.each<[string, (state) => unknown]>([
  ["ITM-001@WH-001 differs from its movements", (state) => state.stock["ITM-001@WH-001"].onHand++],
  [
    "ITM-022@WH-001 is negative or over-reserved",
    (state) => (state.reservations["RES-041"].quantity = 10),
  ],
  ["BILL-002 is overpaid", (state) => (state.vendorPayments["PAY-002"].amount += 0.01)],
  ["RCT-001 is over-applied", (state) => (state.customerPayments["RCT-001"].amount -= 0.01)],
  [
    "PO-012 differs from its commitment",
    (state) => (state.purchaseOrders["PO-012"].status = "closed"),
  ],
  ["VEN-008 dangles", (state) => delete state.vendors["VEN-008"]],
  [
    "PO-001 was decided by its requester",
    (state) => (state.purchaseOrders["PO-001"].decidedBy = "USR-004"),
  ],
])("would notice that %s", (imbalance, tamper) => {
  const state = createState();
  tamper(state);
  expect(imbalances(state)).toEqual([imbalance]);
});

it("balances after each of 4,000 random calls, in which every writing tool often succeeds", async () => {
  const { nextTool, learn, inputFor } = randomCalls(20_260_615);
  const writers = tools.filter((tool) => !tool.readOnly).map((tool) => ({ ...tool, successes: 0 }));

  for (let world = 0; world < 8; world++) {
    const episode = openErp();
    let state = episode.world();
    for (let step = 0; step < 500; step++) {
      const tool = nextTool(writers);
      const { input, userId } = inputFor(state, tool);
      await episode.callTool("sign_in", { userId });
      const { output, isError } = await episode.callTool(tool.name, input);
      state = episode.world();
      const { code, message } = output as { code: string; message: string };
      learn(tool.name, output as object);
      if (!isError) tool.successes++;

      const faults = code === "internal_error" ? [message] : imbalances(state);
      expect(faults, `world ${world}, step ${step}: ${tool.name} ${JSON.stringify(input)}`).toEqual(
        [],
      );
    }
  }
  expect(
    writers
      .filter(({ successes }) => successes < 8)
      .map(({ name, successes }) => `${name} ${successes}`),
  ).toEqual([]);
}, 120_000);
