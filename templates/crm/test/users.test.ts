import { expect, it } from "vitest";
import { openCrm } from "./testing/open-crm.js";

it("lists users by name, role and whether they still work here", async () => {
  const { ids } = openCrm();
  expect(await ids("list_users")).toHaveLength(6);
  expect(await ids("list_users", { query: " PRIYA" })).toEqual(["USR-002"]);
  expect(await ids("list_users", { role: "manager" })).toEqual(["USR-001"]);
  expect(await ids("list_users", { active: false })).toEqual(["USR-004"]);
});

it("shows a user's open deals without their closed ones", async () => {
  expect(await openCrm().call("get_user", { userId: "USR-004" })).toMatchObject({
    openDealIds: ["OPP-005", "OPP-006", "OPP-007"],
    openAmount: { amount: 189_000 },
  });
});

it("sets a quota, to the cent", async () => {
  const { call, world } = openCrm();
  await call("set_user_quota", { userId: "USR-002", amount: 1000.129 });
  expect(world().users["USR-002"].quarterlyQuota).toEqual({ amount: 1000.13, currency: "USD" });
});

it("deactivates a manager once their whole team has left, and leaves deals in place", async () => {
  const { call, ids } = openCrm();
  for (const userId of ["USR-002", "USR-003", "USR-005", "USR-006", "USR-001"])
    await call("deactivate_user", { userId });
  expect(await ids("list_users", { active: true })).toEqual([]);
  expect(await ids("list_opportunities", { ownerId: "USR-002" })).toHaveLength(3);
});

it.each([
  ["an unknown user", "get_user", { userId: "USR-099" }, /^not_found/],
  [
    "a quota for a manager",
    "set_user_quota",
    { userId: "USR-001", amount: 1 },
    /^not_allowed.*manager/,
  ],
  [
    "a quota for a leaver",
    "set_user_quota",
    { userId: "USR-004", amount: 1 },
    /^not_allowed.*deactivated/,
  ],
  ["a quota of nothing", "set_user_quota", { userId: "USR-002", amount: 0 }, /^invalid_input/],
  ["deactivating twice", "deactivate_user", { userId: "USR-004" }, /^not_allowed.*deactivated/],
  ["leaving a team unmanaged", "deactivate_user", { userId: "USR-001" }, /^not_allowed.*manages 4/],
])("refuses %s", async (_rule, tool, input, refusal) => {
  expect(await openCrm().refusal(tool, input)).toMatch(refusal);
});
