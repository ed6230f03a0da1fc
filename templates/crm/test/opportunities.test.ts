import { expect, it } from "vitest";
import { openCrm } from "./testing/open-crm.js";

const deal = {
  accountId: "ACC-008",
  ownerId: "USR-002",
  name: "Timetables",
  amount: 5000,
  expectedCloseDate: "2026-03-16",
};
const give = (opportunityId, ownerId) => ({ opportunityId, ownerId });
const transfer = (fromUserId, toUserId) => ({ fromUserId, toUserId });

it("lists deals by name, status, account and stage", async () => {
  const { ids } = openCrm();
  expect(await ids("list_opportunities", { query: "point-of-sale" })).toEqual([
    "OPP-002",
    "OPP-022",
  ]);
  expect(await ids("list_opportunities", { status: "lost", accountId: "ACC-004" })).toEqual([
    "OPP-021",
  ]);
  expect(await ids("list_opportunities", { stageId: "STG-004" })).toEqual(["OPP-004", "OPP-011"]);
});

it("weights a deal by the stage that it is at now", async () => {
  const { call } = openCrm();
  const weighted = async () =>
    (await call("get_opportunity", { opportunityId: "OPP-001" })).weightedAmount.amount;
  expect(await weighted()).toBe(60_000);
  await call("move_opportunity_stage", { opportunityId: "OPP-001", stageId: "STG-004" });
  expect(await weighted()).toBe(90_000);
});

it("opens a deal at the first stage", async () => {
  const { call, world } = openCrm();
  await call("create_opportunity", deal);
  expect(world().opportunities["OPP-023"]).toMatchObject({
    ...deal,
    amount: { amount: 5000 },
    stageId: "STG-001",
    closedOn: null,
  });
});

it("changes the amount of an overdue deal without asking for a new date", async () => {
  const { call, world } = openCrm();
  await call("update_opportunity", { opportunityId: "OPP-006", amount: 10 });
  expect(world().opportunities["OPP-006"]).toMatchObject({
    amount: { amount: 10 },
    expectedCloseDate: "2026-03-06",
  });
});

it("reassigns one deal", async () => {
  const { call, ids } = openCrm();
  await call("reassign_opportunity", give("OPP-005", "USR-001"));
  expect(await ids("list_opportunities", { ownerId: "USR-001" })).toEqual(["OPP-005"]);
});

it("transfers open deals and leaves closed ones", async () => {
  const { ids } = openCrm();
  await ids("transfer_opportunities", transfer("USR-004", "USR-001"));
  expect(await ids("list_opportunities", { ownerId: "USR-001" })).toEqual([
    "OPP-005",
    "OPP-006",
    "OPP-007",
  ]);
  expect(await ids("list_opportunities", { ownerId: "USR-004" })).toEqual(["OPP-020", "OPP-021"]);
});

it.each([
  ["an unknown deal", "get_opportunity", { opportunityId: "OPP-099" }, /^not_found/],
  ["a deal on no account", "create_opportunity", { ...deal, accountId: "ACC-099" }, /^not_found/],
  [
    "a new deal for a leaver",
    "create_opportunity",
    { ...deal, ownerId: "USR-004" },
    /^not_allowed/,
  ],
  ["a negative amount", "create_opportunity", { ...deal, amount: -1 }, /^invalid_input/],
  ["an absurd amount", "create_opportunity", { ...deal, amount: 1e300 }, /^invalid_input/],
  [
    "a past close date",
    "create_opportunity",
    { ...deal, expectedCloseDate: "2026-03-15" },
    /^invalid_input.*past/,
  ],
  [
    "a day that does not exist",
    "create_opportunity",
    { ...deal, expectedCloseDate: "2026-04-31" },
    /^invalid_input/,
  ],
  [
    "moving the date into the past",
    "update_opportunity",
    { opportunityId: "OPP-001", expectedCloseDate: "2026-03-15" },
    /^invalid_input.*past/,
  ],
  [
    "editing a closed deal",
    "update_opportunity",
    { opportunityId: "OPP-014", amount: 1 },
    /^invalid_state/,
  ],
  [
    "reassigning a closed deal",
    "reassign_opportunity",
    give("OPP-020", "USR-002"),
    /^invalid_state/,
  ],
  ["reassigning to a leaver", "reassign_opportunity", give("OPP-001", "USR-004"), /^not_allowed/],
  [
    "a transfer to a leaver",
    "transfer_opportunities",
    transfer("USR-002", "USR-004"),
    /^not_allowed/,
  ],
  [
    "a transfer to oneself",
    "transfer_opportunities",
    transfer("USR-002", "USR-002"),
    /^invalid_input/,
  ],
  [
    "a transfer of nothing",
    "transfer_opportunities",
    transfer("USR-001", "USR-002"),
    /^invalid_state/,
  ],
])("refuses %s", async (_rule, tool, input, refusal) => {
  expect(await openCrm().refusal(tool, input)).toMatch(refusal);
});
