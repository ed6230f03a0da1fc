import { expect, it } from "vitest";
import { openCrm } from "./testing/open-crm.js";

const ada = { name: "Ada Finch", email: "ada@tern.example", company: "Tern", industry: "Travel" };
const taken = "bea.castillo@harbor-light-cruises.example";

it("lists leads by company, industry, status and owner", async () => {
  const { ids } = openCrm();
  expect(await ids("list_leads", { query: "pinecrest" })).toEqual(["LEAD-008"]);
  expect(await ids("list_leads", { industry: "maritime" })).toHaveLength(4);
  expect(await ids("list_leads", { status: "qualified", ownerId: "USR-005" })).toEqual([
    "LEAD-003",
  ]);
});

it("shows a lead with its activities", async () => {
  expect(await openCrm().call("get_lead", { leadId: "LEAD-003" })).toMatchObject({
    company: "Northreach Shipping",
    activities: [{ id: "ACT-009" }],
  });
});

it("creates a lead that is new and unassigned", async () => {
  const { call, world } = openCrm();
  await call("create_lead", { ...ada, estimatedValue: 500 });
  expect(world().leads["LEAD-009"]).toMatchObject({
    ...ada,
    status: "new",
    ownerId: null,
    createdOn: "2026-03-16",
    estimatedValue: { amount: 500 },
  });
});

it("updates and assigns a lead, keeping its other fields", async () => {
  const { call, world } = openCrm();
  await call("update_lead", { leadId: "LEAD-007", estimatedValue: 900 });
  await call("update_lead", { leadId: "LEAD-007", industry: "Travel" });
  await call("assign_lead", { leadId: "LEAD-007", ownerId: "USR-003" });
  expect(world().leads["LEAD-007"]).toMatchObject({
    estimatedValue: { amount: 900 },
    industry: "Travel",
    ownerId: "USR-003",
  });
});

it.each([
  ["an unknown lead", "get_lead", { leadId: "LEAD-099" }, /^not_found/],
  ["an email in use", "create_lead", { ...ada, email: taken }, /^conflict/],
  ["changing to an email in use", "update_lead", { leadId: "LEAD-003", email: taken }, /^conflict/],
  [
    "editing a converted lead",
    "update_lead",
    { leadId: "LEAD-001", name: "Ada" },
    /^invalid_state/,
  ],
  [
    "assigning a disqualified lead",
    "assign_lead",
    { leadId: "LEAD-005", ownerId: "USR-002" },
    /^invalid_state/,
  ],
  [
    "assigning to a leaver",
    "assign_lead",
    { leadId: "LEAD-008", ownerId: "USR-004" },
    /^not_allowed/,
  ],
])("refuses %s", async (_rule, tool, input, refusal) => {
  expect(await openCrm().refusal(tool, input)).toMatch(refusal);
});
