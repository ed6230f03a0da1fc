import { object, toolError } from "@burn0/silo";
import { applyFunds, showFunds } from "../../domain/applications.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { payableBalance, showVendorInvoice } from "../../domain/payables.js";
import { insert } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listVendorCredits = listTool({
  name: "list_vendor_credits",
  description: "List credit notes from vendors, with what is unapplied on each.",
  rows: (state) => all(state, "vendorCredits").map(showFunds),
  filters: { vendorId: idOf("vendors") },
  dated: true,
});

export const recordVendorCredit = writeTool({
  name: "record_vendor_credit",
  description: "Enter a credit note that a vendor has issued.",
  inputSchema: object({
    vendorId: idOf("vendors"),
    number: field.text("The vendor's own number for it"),
    amount: field.dollars("The credit"),
  }),
  run(state, input) {
    requireUnique(
      all(state, "vendorCredits", { vendorId: input.vendorId }),
      "number",
      input.number,
    );
    return insert(state, "vendorCredits", { ...input, date: state.now, applications: [] });
  },
});

export const applyVendorCredit = writeTool({
  name: "apply_vendor_credit",
  description: "Set a credit note against an approved invoice from the same vendor.",
  inputSchema: object({
    vendorCreditId: idOf("vendorCredits"),
    invoiceId: idOf("vendorInvoices"),
    amount: field.dollars("How much to apply"),
  }),
  run(state, { vendorCreditId, ...application }) {
    const credit = find(state, "vendorCredits", vendorCreditId);
    const invoice = find(state, "vendorInvoices", application.invoiceId, "approved");
    if (invoice.vendorId !== credit.vendorId)
      throw toolError("not_allowed", `${credit.id} and ${invoice.id} are from different vendors.`);
    applyFunds(state, credit, application, payableBalance(state, invoice));
    return showVendorInvoice(state, invoice);
  },
});
