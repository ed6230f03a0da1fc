import { expect, it } from "vitest";
import { openCrm } from "./testing/open-crm.js";

const tern = { name: "Tern Air", industry: "Travel", ownerId: "USR-002" };

it("lists accounts by name, industry, type and owner", async () => {
  const { ids } = openCrm();
  expect(await ids("list_accounts", { query: "lumen" })).toEqual(["ACC-002", "ACC-007"]);
  expect(await ids("list_accounts", { industry: "maritime" })).toEqual(["ACC-006"]);
  expect(await ids("list_accounts", { type: "prospect", ownerId: "USR-002" })).toEqual(["ACC-008"]);
});

it("shows an account with its contacts and deals", async () => {
  expect(await openCrm().call("get_account", { accountId: "ACC-006" })).toMatchObject({
    contacts: [{ id: "CON-008" }],
    opportunities: [{ id: "OPP-009" }, { id: "OPP-010" }],
  });
});

it("creates an account as a prospect", async () => {
  const { call, world } = openCrm();
  await call("create_account", tern);
  expect(world().accounts["ACC-009"]).toEqual({ id: "ACC-009", ...tern, type: "prospect" });
});

it("lets an account change the case of its own name", async () => {
  const { call, world } = openCrm();
  await call("update_account", { accountId: "ACC-001", name: "ALDER Health" });
  expect(world().accounts["ACC-001"]).toMatchObject({
    name: "ALDER Health",
    industry: "Healthcare",
  });
});

it("reassigns an account without its deals", async () => {
  const { call, world } = openCrm();
  await call("reassign_account", { accountId: "ACC-004", ownerId: "USR-002" });
  expect(world().accounts["ACC-004"].ownerId).toBe("USR-002");
  expect(world().opportunities["OPP-005"].ownerId).toBe("USR-004");
});

it("deletes an account that nothing links to", async () => {
  const { call, ids } = openCrm();
  await call("delete_account", { accountId: "ACC-008" });
  expect(await ids("list_accounts", { query: "Juniper" })).toEqual([]);
});

it.each([
  ["an unknown account", "get_account", { accountId: "constructor" }, /^not_found/],
  ["a name in use", "create_account", { ...tern, name: "alder health " }, /^conflict.*ACC-001/],
  ["a blank name", "create_account", { ...tern, name: " " }, /^invalid_input/],
  ["a new account for a leaver", "create_account", { ...tern, ownerId: "USR-004" }, /^not_allowed/],
  [
    "renaming to a name in use",
    "update_account",
    { accountId: "ACC-002", name: "Lumen Optics" },
    /^conflict/,
  ],
  ["an update of nothing", "update_account", { accountId: "ACC-002" }, /^invalid_input.*one field/],
  [
    "reassigning to a leaver",
    "reassign_account",
    { accountId: "ACC-001", ownerId: "USR-004" },
    /^not_allowed/,
  ],
  [
    "deleting a linked account",
    "delete_account",
    { accountId: "ACC-004" },
    /^not_allowed.*CON-006.*OPP-005.*ACT-017/,
  ],
])("refuses %s", async (_rule, tool, input, refusal) => {
  expect(await openCrm().refusal(tool, input)).toMatch(refusal);
});
