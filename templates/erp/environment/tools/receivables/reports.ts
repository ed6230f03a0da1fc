import { aged } from "../../domain/aging.js";
import { unitsOf } from "../../domain/lines.js";
import { all } from "../../domain/lookup.js";
import { openReceivables } from "../../domain/receivables.js";
import { less, valueOf } from "../../domain/totals.js";
import { idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";

export const receivablesAgingReport = listTool({
  name: "receivables_aging_report",
  description:
    "What each customer owes, by days past due. Disputed invoices count; unapplied payments and credits do not.",
  rows: (state) =>
    all(state, "customers").flatMap(({ id, name }) => {
      const invoices = openReceivables(state, id);
      return invoices.length > 0 ? [{ customerId: id, name, ...aged(state, invoices) }] : [];
    }),
  filters: { customerId: idOf("customers") },
});

export const salesByItemReport = listTool({
  name: "sales_by_item_report",
  description:
    "Units, revenue and margin over standard cost for each item invoiced, before tax and returns.",
  rows: (state) =>
    all(state, "items", { kind: "goods" }).map(({ id, name, standardCost }) => {
      const invoices = all(state, "customerInvoices").filter(({ status }) => status !== "void");
      const sold = invoices.flatMap(({ lines }) => lines.filter((line) => line.itemId === id));
      return {
        itemId: id,
        name,
        units: unitsOf(sold),
        revenue: valueOf(sold),
        margin: less(valueOf(sold), unitsOf(sold) * standardCost),
      };
    }),
  filters: { itemId: idOf("items") },
});
