import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createShop, HOME } from "./testing/shop.js";

afterAll(removeProjects);

const called = (name, input, output) => [
  {
    role: "assistant",
    content: null,
    tool_calls: [{ id: "c", function: { name, arguments: JSON.stringify(input) } }],
  },
  { role: "tool", tool_call_id: "c", content: JSON.stringify(output) },
];
const order = { id: "O-77", status: "paid", total: 90 };
const refund = { orderId: "O-77", amount: 900, note: "Broken" };
const LOG = [
  { role: "system", content: "Be kind." },
  { role: "user", content: "My lamp is broken." },
  { role: "assistant", content: "Which order?" },
  { role: "user", content: "O-77. Please refund it." },
  ...called("get_order", { id: "O-1" }, { id: "O-1", status: "shipped", total: 40 }),
  ...called("get_order", { id: "O-77" }, order),
  ...called("refund", refund, { id: "re_81", ...refund, at: "day 1" }),
  ...called("get_order", { id: "O-77" }, { ...order, status: "refunded" }),
  { role: "assistant", content: "Refunded." },
];

it("turns a log into a task whose counterexample fails the verifier from its solution", async () => {
  const shop = createShop();
  shop.write({ "chat.json": LOG });
  const { stdout } = await shop.mustSilo("task import chat.json --id LAMP");
  expect(stdout).toContain("reproduces 3 of 4 logged results");
  expect(stdout).toContain('Call 3, refund: result.id is "re_81" in the log and "R-2" here.');
  expect(stdout).toContain("personal data");
  expect(shop.readJson(`${HOME}/tasks/LAMP.json`)).toMatchObject({
    instruction: "My lamp is broken.",
    user: { script: ["O-77. Please refund it."] },
    worldPatch: [
      { op: "add", path: "/orders/O-1/status", value: "shipped" },
      { op: "add", path: "/orders/O-77", value: order },
    ],
  });
  const logged = shop.readJson(`${HOME}/counterexamples/LAMP.logged.json`);
  expect(logged).toMatchObject({
    output: "Refunded.",
    calls: { length: 5, 0: { say: "Which order?" } },
  });

  const calls = [{ say: "Which order?" }, { tool: "refund", input: { ...refund, amount: 90 } }];
  shop.write({ [`${HOME}/solutions/LAMP.json`]: { calls, output: "Done." } });
  await shop.mustSilo("verifier add VER-LAMP --task LAMP --from-solution");
  await shop.mustSilo("run --task LAMP --solution");
  const replayed = await shop.silo(
    `run --task LAMP --json --agent ${HOME}/counterexamples/LAMP.logged.json`,
  );
  expect(replayed.json).toMatchObject({
    passed: false,
    toolErrors: 0,
    failedRequired: ["The right record is added to refunds"],
  });
});

it("overwrites nothing", async () => {
  const shop = createShop({ "tasks/A.json": "mine", "counterexamples/B.logged.json": "mine" });
  shop.write({ "chat.json": LOG });
  for (const id of ["A", "B"]) {
    expect((await shop.silo(`task import chat.json --id ${id}`)).stderr).toContain(
      "already exists",
    );
  }
  expect([
    shop.read(`${HOME}/tasks/A.json`),
    shop.read(`${HOME}/counterexamples/B.logged.json`),
  ]).toEqual(["mine", "mine"]);
  expect([
    shop.exists(`${HOME}/counterexamples/A.logged.json`),
    shop.exists(`${HOME}/tasks/B.json`),
  ]).toEqual([false, false]);
});
