import { expect, it } from "vitest";
import { openCrm } from "./testing/open-crm.js";

const convert = (leadId, more = {}) => ({ leadId, expectedCloseDate: "2026-05-29", ...more });

it("qualifies a lead that has an owner and a value", async () => {
  const { call, world } = openCrm();
  await call("qualify_lead", { leadId: "LEAD-002" });
  expect(world().leads["LEAD-002"].status).toBe("qualified");
});

it("does not qualify a leaver's lead", async () => {
  const { call, refusal } = openCrm();
  await call("update_lead", { leadId: "LEAD-007", estimatedValue: 900 });
  expect(await refusal("qualify_lead", { leadId: "LEAD-007" })).toMatch(/deactivated/);
});

it("records why a lead was disqualified", async () => {
  const { call, world } = openCrm();
  await call("disqualify_lead", { leadId: "LEAD-004", reason: "Merged" });
  expect(world().leads["LEAD-004"]).toMatchObject({
    status: "disqualified",
    disqualifiedReason: "Merged",
  });
});

it("converts a lead into an account, a contact and a deal", async () => {
  const { call, world } = openCrm();
  await call("convert_lead", convert("LEAD-003"));
  expect(world()).toMatchObject({
    leads: {
      "LEAD-003": {
        status: "converted",
        conversion: { accountId: "ACC-009", contactId: "CON-010", opportunityId: "OPP-023" },
      },
    },
    accounts: { "ACC-009": { name: "Northreach Shipping", industry: "Maritime" } },
    contacts: { "CON-010": { name: "Ingrid Solberg", accountId: "ACC-009", isPrimary: true } },
    opportunities: {
      "OPP-023": { ownerId: "USR-005", amount: { amount: 72_000 }, stageId: "STG-001" },
    },
  });
});

it("converts into an existing account, and reuses the person's contact there", async () => {
  const { call, ids } = openCrm();
  const { name, email } = await call("get_lead", { leadId: "LEAD-006" });
  await call("create_contact", { accountId: "ACC-001", name, email });
  const { opportunity } = await call(
    "convert_lead",
    convert("LEAD-006", { accountId: "ACC-001", opportunityName: "Labs" }),
  );
  expect(opportunity).toMatchObject({ accountId: "ACC-001", name: "Labs" });
  expect(await ids("list_accounts")).toHaveLength(8);
  expect(await ids("list_contacts", { query: name })).toEqual(["CON-010"]);
});

it.each([
  ["qualifying twice", "qualify_lead", { leadId: "LEAD-003" }, /^invalid_state.*already/],
  [
    "qualifying a disqualified lead",
    "qualify_lead",
    { leadId: "LEAD-005" },
    /^invalid_state.*disqualified/,
  ],
  [
    "qualifying without an owner",
    "qualify_lead",
    { leadId: "LEAD-008" },
    /^invalid_state.*no owner/,
  ],
  [
    "qualifying without a value",
    "qualify_lead",
    { leadId: "LEAD-007" },
    /^invalid_state.*no estimated/,
  ],
  [
    "disqualifying a converted lead",
    "disqualify_lead",
    { leadId: "LEAD-001", reason: "Gone" },
    /^invalid_state/,
  ],
  [
    "converting a new lead",
    "convert_lead",
    convert("LEAD-002"),
    /^invalid_state.*must be qualified/,
  ],
  ["converting twice", "convert_lead", convert("LEAD-001"), /^invalid_state.*already converted/],
  ["a second account for a company", "convert_lead", convert("LEAD-006"), /^conflict.*ACC-001/],
  [
    "converting into no account",
    "convert_lead",
    convert("LEAD-006", { accountId: "ACC-099" }),
    /^not_found/,
  ],
  [
    "a past close date, undoing the new account",
    "convert_lead",
    convert("LEAD-003", { expectedCloseDate: "2026-03-15" }),
    /^invalid_input.*past/,
  ],
])("refuses %s", async (_rule, tool, input, refusal) => {
  expect(await openCrm().refusal(tool, input)).toMatch(refusal);
});
