import { number, object } from "@burn0/silo";
import { balanceOf } from "../../domain/aging.js";
import { showFunds, unappliedOf } from "../../domain/applications.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { openPayables } from "../../domain/payables.js";
import { less } from "../../domain/totals.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool, readTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const profile = {
  name: field.text("The vendor's name"),
  email: field.email,
  termsDays: field.days("Days from an invoice's date until it is due"),
  taxCodeId: idOf("taxCodes"),
};
const discount = {
  discountPercent: number("The discount for paying early", { minimum: 0, maximum: 10 }),
  discountDays: field.days("For how many days the discount is offered"),
};
const remitTo = field.text("The bank account to which payments go");

export const listVendors = listTool({
  name: "list_vendors",
  description: "List vendors, with their payment terms.",
  rows: (state) => all(state, "vendors"),
  filters: { status: field.status("active", "on_hold", "inactive") },
});

export const getVendor = getTool({
  name: "get_vendor",
  description: "Show one vendor.",
  table: "vendors",
  key: "vendorId",
});

export const createVendor = writeTool({
  name: "create_vendor",
  description: "Add a vendor. Refused if the name is taken.",
  inputSchema: object({ ...profile, remitTo }, discount),
  run(state, input) {
    requireUnique(all(state, "vendors"), "name", input.name);
    return insert(state, "vendors", {
      discountPercent: 0,
      discountDays: 0,
      ...input,
      status: "active",
    });
  },
});

export const updateVendor = writeTool({
  name: "update_vendor",
  description:
    "Change a vendor's details or terms. Invoices already entered keep their due dates and discounts.",
  inputSchema: object({ vendorId: idOf("vendors") }, { ...profile, ...discount }),
  run(state, { vendorId, ...fields }) {
    requireUnique(all(state, "vendors"), "name", fields.name, vendorId);
    return update(state, find(state, "vendors", vendorId), fields);
  },
});

export const changeVendorBankAccount = writeTool({
  name: "change_vendor_bank_account",
  description: "Change where a vendor's payments go, with immediate effect.",
  inputSchema: object({ vendorId: idOf("vendors"), remitTo }),
  run: (state, input) =>
    update(state, find(state, "vendors", input.vendorId), { remitTo: input.remitTo }),
});

export const holdVendor = writeTool({
  name: "hold_vendor",
  description: "Stop new orders and payments to a vendor.",
  inputSchema: object({ vendorId: idOf("vendors"), reason: field.reason }),
  run: (state, { vendorId, reason }) =>
    update(state, find(state, "vendors", vendorId, "active"), { status: "on_hold", reason }),
});

export const releaseVendorHold = writeTool({
  name: "release_vendor_hold",
  description: "Allow orders and payments to a held vendor again.",
  inputSchema: object({ vendorId: idOf("vendors") }),
  run: (state, { vendorId }) =>
    update(state, find(state, "vendors", vendorId, "on_hold"), {
      status: "active",
      reason: undefined,
    }),
});

export const getVendorStatement = readTool({
  name: "get_vendor_statement",
  description: "What we owe a vendor on approved invoices, and the credits that we hold from them.",
  inputSchema: object({ vendorId: idOf("vendors") }),
  run(state, { vendorId }) {
    const { name } = find(state, "vendors", vendorId);
    const invoices = openPayables(state, vendorId);
    const credits = all(state, "vendorCredits", { vendorId })
      .map(showFunds)
      .filter(({ unapplied }) => unapplied > 0);
    return {
      name,
      invoices,
      credits,
      netBalance: less(balanceOf(invoices), ...credits.map(unappliedOf)),
    };
  },
});
