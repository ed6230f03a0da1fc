import { aged } from "../../domain/aging.js";
import { all } from "../../domain/lookup.js";
import { openPayables } from "../../domain/payables.js";
import { valueOf } from "../../domain/totals.js";
import { idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";

export const payablesAgingReport = listTool({
  name: "payables_aging_report",
  description: "What we owe each vendor on approved invoices, by days past due.",
  rows: (state) =>
    all(state, "vendors").flatMap(({ id, name }) => {
      const invoices = openPayables(state, id);
      return invoices.length > 0 ? [{ vendorId: id, name, ...aged(state, invoices) }] : [];
    }),
  filters: { vendorId: idOf("vendors") },
});

export const vendorSpendReport = listTool({
  name: "vendor_spend_report",
  description:
    "What each vendor has billed on approved invoices, before tax and freight, largest first.",
  rows: (state) =>
    all(state, "vendors")
      .map(({ id, name }) => {
        const invoices = all(state, "vendorInvoices", { vendorId: id, status: "approved" });
        return {
          vendorId: id,
          name,
          invoices: invoices.length,
          spend: valueOf(invoices.flatMap(({ lines }) => lines)),
        };
      })
      .sort((a, b) => b.spend - a.spend),
  filters: { vendorId: idOf("vendors") },
});
