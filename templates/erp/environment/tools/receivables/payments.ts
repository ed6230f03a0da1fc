import { object, toolError } from "@burn0/silo";
import { showFunds } from "../../domain/applications.js";
import { requireUnreconciled } from "../../domain/bank.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { applyToReceivable } from "../../domain/receivables.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const paymentId = idOf("customerPayments");
const invoiceId = idOf("customerInvoices");

export const listCustomerPayments = listTool({
  name: "list_customer_payments",
  description: "List payments from customers, with their remittance advice and what is unapplied.",
  rows: (state) => all(state, "customerPayments").map(showFunds),
  filters: { customerId: idOf("customers"), status: field.status("posted", "reversed") },
  dated: true,
});

export const getCustomerPayment = getTool({
  name: "get_customer_payment",
  description: "Show one payment from a customer.",
  table: "customerPayments",
  key: "paymentId",
  show: (_, row) => showFunds(row),
});

export const recordCustomerPayment = writeTool({
  name: "record_customer_payment",
  description:
    "Record money received today, unapplied. Refused if the customer's reference is already recorded.",
  inputSchema: object(
    {
      customerId: idOf("customers"),
      bankAccountId: idOf("bankAccounts"),
      amount: field.dollars("What arrived"),
      reference: field.text("The check or transfer number"),
    },
    { remittance: field.text("What the customer says it is for") },
  ),
  run(state, input) {
    requireUnique(
      all(state, "customerPayments", { customerId: input.customerId, status: "posted" }),
      "reference",
      input.reference,
    );
    return insert(state, "customerPayments", {
      ...input,
      date: state.now,
      applications: [],
      status: "posted",
    });
  },
});

export const applyCustomerPayment = writeTool({
  name: "apply_customer_payment",
  description: "Set part of a payment against one of the same customer's invoices.",
  inputSchema: object({ paymentId, invoiceId, amount: field.dollars("How much to apply") }),
  run: (state, { paymentId: id, ...application }) =>
    applyToReceivable(state, find(state, "customerPayments", id, "posted"), application),
});

export const unapplyCustomerPayment = writeTool({
  name: "unapply_customer_payment",
  description: "Take a payment off an invoice, which is then owed again.",
  inputSchema: object({ paymentId, invoiceId }),
  run(state, input) {
    const payment = find(state, "customerPayments", input.paymentId, "posted");
    const applications = payment.applications.filter((part) => part.invoiceId !== input.invoiceId);
    if (applications.length === payment.applications.length)
      throw toolError("not_found", `${payment.id} is not applied to ${input.invoiceId}.`);
    return showFunds(update(state, payment, { applications }));
  },
});

export const reverseCustomerPayment = writeTool({
  name: "reverse_customer_payment",
  description:
    "Reverse a payment that bounced or was recorded in error. The invoices that it paid are owed again.",
  inputSchema: object({ paymentId, reason: field.reason }),
  run(state, { paymentId: id, reason }) {
    const payment = find(state, "customerPayments", id, "posted");
    requireUnreconciled(state, id);
    return update(state, payment, { status: "reversed", applications: [], reason });
  },
});
