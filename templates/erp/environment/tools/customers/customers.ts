import { object } from "@burn0/silo";
import { balanceOf } from "../../domain/aging.js";
import { showFunds, unappliedOf } from "../../domain/applications.js";
import { exposureOf } from "../../domain/credit.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { openReceivables } from "../../domain/receivables.js";
import { less } from "../../domain/totals.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool, readTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const profile = {
  name: field.text("The customer's name"),
  email: field.email,
  termsDays: field.days("Days from an invoice's date until it is due"),
  taxCodeId: idOf("taxCodes"),
  homeWarehouseId: idOf("warehouses", "The warehouse that serves them first"),
};

export const listCustomers = listTool({
  name: "list_customers",
  description: "List customers, with their terms and credit limits.",
  rows: (state) => all(state, "customers"),
  filters: {
    status: field.status("active", "on_hold", "inactive"),
    homeWarehouseId: profile.homeWarehouseId,
  },
});

export const getCustomer = getTool({
  name: "get_customer",
  description:
    "Show one customer, with their exposure: open invoices plus accepted orders not yet invoiced.",
  table: "customers",
  key: "customerId",
  show: (state, row) => ({ ...row, exposure: exposureOf(state, row.id) }),
});

export const createCustomer = writeTool({
  name: "create_customer",
  description: "Add a customer, with a credit limit of 0. Refused if the name is taken.",
  inputSchema: object(profile),
  run(state, input) {
    requireUnique(all(state, "customers"), "name", input.name);
    return insert(state, "customers", { ...input, creditLimit: 0, status: "active" });
  },
});

export const updateCustomer = writeTool({
  name: "update_customer",
  description:
    "Change a customer's details or terms. Existing orders and invoices keep their tax and due dates.",
  inputSchema: object({ customerId: idOf("customers") }, profile),
  run(state, { customerId, ...fields }) {
    requireUnique(all(state, "customers"), "name", fields.name, customerId);
    return update(state, find(state, "customers", customerId), fields);
  },
});

export const getCustomerStatement = readTool({
  name: "get_customer_statement",
  description:
    "A customer's open invoices, and their payments and credits that are not yet applied.",
  inputSchema: object({ customerId: idOf("customers") }),
  run(state, { customerId }) {
    const { name } = find(state, "customers", customerId);
    const invoices = openReceivables(state, customerId);
    const funds = [
      ...all(state, "customerPayments", { customerId }),
      ...all(state, "creditMemos", { customerId }),
    ];
    const onAccount = funds.map(showFunds).filter(({ unapplied }) => unapplied > 0);
    return {
      name,
      invoices,
      onAccount,
      netBalance: less(balanceOf(invoices), ...onAccount.map(unappliedOf)),
    };
  },
});
