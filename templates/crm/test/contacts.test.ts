import { expect, it } from "vitest";
import { openCrm } from "./testing/open-crm.js";

const ada = { accountId: "ACC-008", name: "Ada Finch", email: "ada@juniper.example" };
const taken = "Ruth.Adeyemi@alder-health.example";

it("lists contacts by name and account", async () => {
  const { ids } = openCrm();
  expect(await ids("list_contacts", { query: "tanaka" })).toEqual(["CON-003"]);
  expect(await ids("list_contacts", { accountId: "ACC-001" })).toEqual(["CON-001", "CON-002"]);
});

it("shows a contact with their account", async () => {
  expect(await openCrm().call("get_contact", { contactId: "CON-003" })).toMatchObject({
    name: "Mei Tanaka",
    account: { id: "ACC-002" },
    activities: [],
  });
});

it("makes only an account's first contact primary", async () => {
  const { call } = openCrm();
  expect(await call("create_contact", ada)).toMatchObject({
    id: "CON-010",
    isPrimary: true,
    title: null,
  });
  expect(await call("create_contact", { ...ada, email: "b@juniper.example" })).toMatchObject({
    isPrimary: false,
  });
});

it("updates only the given fields", async () => {
  const { call, world } = openCrm();
  await call("update_contact", { contactId: "CON-004", doNotContact: false });
  expect(world().contacts["CON-004"]).toMatchObject({ name: "Felix Brandt", doNotContact: false });
});

it("keeps one primary contact on each account", async () => {
  const { call, world } = openCrm();
  await call("set_primary_contact", { contactId: "CON-002" });
  expect(world().contacts).toMatchObject({
    "CON-001": { isPrimary: false },
    "CON-002": { isPrimary: true },
    "CON-003": { isPrimary: true },
  });
});

it("deletes the primary contact once they are the last", async () => {
  const { call, ids } = openCrm();
  await call("delete_contact", { contactId: "CON-002" });
  await call("delete_contact", { contactId: "CON-001" });
  expect(await ids("list_contacts", { accountId: "ACC-001" })).toEqual([]);
});

it("keeps a contact who has activities", async () => {
  const { call, refusal } = openCrm();
  await call("log_activity", {
    type: "call",
    subject: "Hello",
    relatedTo: "CON-002",
    ownerId: "USR-002",
  });
  expect(await refusal("delete_contact", { contactId: "CON-002" })).toMatch(/has history/);
});

it.each([
  ["an unknown contact", "get_contact", { contactId: "CON-099" }, /^not_found/],
  ["a contact at no account", "create_contact", { ...ada, accountId: "ACC-099" }, /^not_found/],
  ["an email in use", "create_contact", { ...ada, email: taken }, /^conflict/],
  ["a malformed email", "create_contact", { ...ada, email: "ada" }, /^invalid_input/],
  [
    "changing to an email in use",
    "update_contact",
    { contactId: "CON-002", email: taken },
    /^conflict/,
  ],
  ["a primary who opted out", "set_primary_contact", { contactId: "CON-004" }, /^not_allowed/],
  [
    "deleting the primary of several",
    "delete_contact",
    { contactId: "CON-001" },
    /^not_allowed.*primary/,
  ],
  [
    "deleting a converted lead's contact",
    "delete_contact",
    { contactId: "CON-008" },
    /^not_allowed.*history/,
  ],
])("refuses %s", async (_rule, tool, input, refusal) => {
  expect(await openCrm().refusal(tool, input)).toMatch(refusal);
});
