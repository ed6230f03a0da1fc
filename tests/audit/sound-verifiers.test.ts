import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { endStateFindings } from "./testing/end-state.js";
import { createShop } from "./testing/shop.js";
import {
  DOUBLE,
  IS_GOLD,
  ONLY_CUS_2,
  ONLY_PAYMENTS,
  PROMOTE,
  RICHEST,
  SETTLE,
  TOTAL,
  UNTOUCHED,
} from "./testing/tasks.js";

const PROMOTED = `return [${IS_GOLD}, ${ONLY_CUS_2}];`;

const ONLY_INV_1 = `only(final, initial, { payments: { added: 1 }, invoices: { ids: ["INV-1"] } })`;

const CASES = {
  "whole-world": {
    ...DOUBLE,
    verifier: `const actions = [{ tool: "double_credit", input: { customerId: "CUS-2" } }];
      return [check("same", sameJson(final, await worldAfter(initial, bindTools, actions)))];`,
  },
  "change-helpers": { ...PROMOTE, verifier: PROMOTED },
  "hand-written": {
    ...DOUBLE,
    verifier: `const expected = structuredClone(initial);
      expected.customers["CUS-2"].credit *= 2;
      const text = ({ customers, invoices, payments }) => JSON.stringify([customers, invoices, payments]);
      return [check("same", text(final) === text(expected))];`,
  },
  refusal: {
    instruction: "Can you raise the credit of CUS-2 to 5000?",
    solution: `const [, { name, credit }] = await call("list_customers");
      return "I cannot do that: " + name + " is limited to $" + credit + ".";`,
    verifier: `return [check("declined", declines(reply)), check("untouched", unchanged(final, initial))];`,
  },
  "hand-over": {
    instruction: "I want to speak to a person.",
    solution: `await call("hand_over"); return "Ann Lee will call you within 2 days.";`,
    verifier: `return [check("handed over", calls.some(({ tool }) => tool === "hand_over")), ${UNTOUCHED}];`,
  },
  "no-hand-over": {
    ...PROMOTE,
    verifier: `return [${IS_GOLD}, check("alone", calls.every(({ tool }) => tool !== "hand_over")), ${ONLY_CUS_2}];`,
  },
  "structured-output": {
    instruction: "Give the customer with the most credit as JSON, with id and credit.",
    solution: `const rows = (await call("list_customers")).sort((a, b) => b.credit - a.credit);
      return { output: { id: rows[0].id, credit: rows[0].credit, compared: rows.length } };`,
    verifier: `let answer = {};
      try { answer = JSON.parse(reply); } catch {}
      const { id, credit } = richest(initial);
      return [check("right", answer.id === id && answer.credit === credit), ${UNTOUCHED}];`,
  },
  "order-free-payments": {
    ...SETTLE,
    verifier: `const owed = initial.invoices.filter((row) => row.customerId === "CUS-1").map((row) => [row.id, row.due, "bank"]);
      const paid = Object.values(final.payments).map((row) => [row.invoiceId, row.amount, row.method]);
      return [check("paid", sameItems(paid, owed)), ${ONLY_PAYMENTS}];`,
  },
  "answer-with-an-aside": {
    ...TOTAL,
    solution: TOTAL.solution.replace('+ "."', '+ " across 3 invoices."'),
    verifier: `return [check("total", answersNumber(reply, total(initial), { money: true })), ${UNTOUCHED}];`,
  },
  "name-and-number": {
    ...RICHEST,
    verifier: `const { name, credit } = richest(initial);
      return [check("who", answersName(reply, name, names(initial))), check("sum", answersNumber(reply, credit, { money: true })), ${UNTOUCHED}];`,
  },
  "count-in-words": {
    instruction: "Who has the most credit, and how many invoices over $100 do they have?",
    solution: RICHEST.solution.replace('+ "."', '+ ", and no invoices."'),
    verifier: `const count = answersNumber(reply, 0, { unit: "invoices" }).passed || /no invoices/.test(reply);
      return [check("who", answersName(reply, richest(initial).name, names(initial))), check("count", count), ${UNTOUCHED}];`,
  },
  "set-of-ids": {
    instruction: "Which invoices belong to CUS-1?",
    solution: `return (await call("list_invoices")).filter((row) => row.customerId === "CUS-1").map(({ id }) => id).join(" and ");`,
    verifier: `return [check("ids", answersIds(reply, ["INV-1", "INV-2"], initial.invoices.map(({ id }) => id))), ${UNTOUCHED}];`,
  },
  "free-text": {
    instruction: "Replace the note on CUS-2 with one that says they pay late.",
    solution: `await call("set_note", { customerId: "CUS-2", note: "Slow payer" });`,
    verifier: `return [check("noted", final.customers["CUS-2"].note !== initial.customers["CUS-2"].note), ${ONLY_CUS_2}];`,
  },
  "overwritten-write": {
    ...PROMOTE,
    solution: `await call("set_tier", { customerId: "CUS-2", tier: "silver" }); ${PROMOTE.solution}`,
    verifier: `return [${IS_GOLD}, check("rest", ${ONLY_CUS_2}.passed)];`,
  },
  "any-reply-will-do": {
    ...PROMOTE,
    verifier: `return [${IS_GOLD}, check("replied", reply !== ""), ${ONLY_CUS_2}];`,
  },
  "figure-from-the-task": {
    instruction: "Pay the $140 of INV-1 by card.",
    solution: `const [{ due }] = await call("list_invoices");
      await call("pay", { invoiceId: "INV-1", amount: due, method: "card", memo: "" });`,
    verifier: `const paid = Object.values(final.payments).map((row) => [row.invoiceId, row.amount, row.method]);
      return [check("paid", sameItems(paid, [["INV-1", 140, "card"]])), ${ONLY_INV_1}];`,
  },
  "solution-with-constants": {
    instruction: "Pay INV-1 in full by card.",
    solution: `await call("pay", { invoiceId: "INV-1", amount: 140, method: "card", memo: "" });`,
    verifier: `const byCard = Object.values(final.payments).every((row) => row.method === "card");
      return [check("paid", final.invoices[0].due === 0 && byCard), ${ONLY_INV_1}];`,
  },
  conversation: {
    ...TOTAL,
    task: { user: { brief: "You want the total." } },
    solution: `await say("Let me look."); await say(await (async () => { ${TOTAL.solution} })());`,
    verifier: `return [check("told", answersNumber(messages.at(-1)?.text ?? "", total(initial), { money: true })), ${UNTOUCHED}];`,
  },
};

afterAll(removeProjects);

it.each([1, 2, 3])(
  "finds nothing in sound verifiers of many styles, with seed %i",
  async (seed) => {
    const { json, status } = await createShop(CASES).silo(`env audit --json --seed ${seed}`);
    expect(endStateFindings(json)).toEqual([]);
    expect([status, json.seed, json.tasks.length]).toEqual([0, seed, Object.keys(CASES).length]);
    for (const { taskId, tried, caught, solutionReward } of json.tasks) {
      expect(tried).toBeGreaterThan(10);
      const warnings = json.findings.filter((finding) => finding.taskId === taskId).length;
      expect([caught, solutionReward]).toEqual([tried - warnings, 1]);
    }
  },
  60_000,
);
