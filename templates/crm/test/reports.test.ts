import { expect, it } from "vitest";
import { openCrm } from "./testing/open-crm.js";

it("forecasts a weighted 507,500", async () => {
  const report = await openCrm().call("forecast_report", {});
  expect(report).toMatchObject({
    dealCount: 13,
    totalAmount: { amount: 1_139_000 },
    weightedAmount: { amount: 507_500, currency: "USD" },
  });
  expect(report.byStage.map((stage) => stage.weightedAmount.amount)).toEqual([
    8000, 95_000, 209_500, 195_000,
  ]);
});

it("forecasts for one owner", async () => {
  const report = await openCrm().call("forecast_report", { ownerId: "USR-006" });
  expect(report.weightedAmount.amount).toBe(48_000 + 10_000);
});

it("finds deals stalled for more than 30 days, whatever notes and tasks they have", async () => {
  const { deals } = await openCrm().call("stalled_deals_report");
  expect(Object.fromEntries(deals.map((deal) => [deal.id, deal.daysSinceContact]))).toEqual({
    "OPP-005": 54,
    "OPP-006": 62,
    "OPP-008": 47,
    "OPP-009": 38,
    "OPP-010": 63,
    "OPP-012": 45,
  });
});

it("drops a deal from the stalled list once the customer is called", async () => {
  const { call } = openCrm();
  await call("log_activity", {
    type: "call",
    subject: "Hello",
    relatedTo: "OPP-010",
    ownerId: "USR-003",
  });
  const { deals } = await call("stalled_deals_report", { ownerId: "USR-003" });
  expect(deals.map((deal) => deal.id)).toEqual(["OPP-008", "OPP-009"]);
});

it("counts a win in the quarter in which it closed", async () => {
  const { call } = openCrm();
  expect(await call("quota_report", { userId: "USR-005" })).toMatchObject({
    quarter: "2026-Q1",
    wonDealIds: ["OPP-017", "OPP-018"],
    attainmentPercent: 32.5,
  });
  expect(await call("quota_report", { userId: "USR-005", quarter: "2025-Q4" })).toMatchObject({
    wonAmount: { amount: 150_000 },
    attainmentPercent: 37.5,
  });
});

it("does not count lost deals towards quota", async () => {
  const report = await openCrm().call("quota_report", { userId: "USR-004" });
  expect(report.attainmentPercent).toBe(15);
});

it("logs each real change, with its old and new value", async () => {
  const { call, ids } = openCrm();
  await call("reassign_account", { accountId: "ACC-008", ownerId: "USR-003" });
  await call("reassign_account", { accountId: "ACC-008", ownerId: "USR-003" });
  await call("delete_account", { accountId: "ACC-008" });
  await call("create_account", { name: "Tern", industry: "Travel", ownerId: "USR-002" });
  const entry = { at: "2026-03-16", recordId: "ACC-008" };
  expect(await call("list_audit_log", { recordId: "ACC-008" })).toEqual([
    {
      ...entry,
      id: "AUD-001",
      action: "updated",
      changes: [{ field: "ownerId", from: "USR-002", to: "USR-003" }],
    },
    { ...entry, id: "AUD-002", action: "deleted", changes: [] },
  ]);
  expect(await ids("list_audit_log", { action: "created" })).toEqual(["AUD-003"]);
});

it.each([
  ["a forecast for nobody", "forecast_report", { ownerId: "USR-099" }, /^not_found/],
  ["stalled deals of nobody", "stalled_deals_report", { ownerId: "USR-099" }, /^not_found/],
  ["attainment without a quota", "quota_report", { userId: "USR-001" }, /^invalid_state/],
  ["a fifth quarter", "quota_report", { userId: "USR-002", quarter: "2026-Q5" }, /^invalid_input/],
])("refuses %s", async (_rule, tool, input, refusal) => {
  expect(await openCrm().refusal(tool, input)).toMatch(refusal);
});
