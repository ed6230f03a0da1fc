import { indexById } from "@burn0/silo";
import bankAccounts from "./data/bankAccounts.json" with { type: "json" };
import bankLines from "./data/bankLines.json" with { type: "json" };
import budgetTransfers from "./data/budgetTransfers.json" with { type: "json" };
import budgets from "./data/budgets.json" with { type: "json" };
import company from "./data/company.json" with { type: "json" };
import creditMemos from "./data/creditMemos.json" with { type: "json" };
import customerInvoices from "./data/customerInvoices.json" with { type: "json" };
import customerPayments from "./data/customerPayments.json" with { type: "json" };
import customerPrices from "./data/customerPrices.json" with { type: "json" };
import customerReturns from "./data/customerReturns.json" with { type: "json" };
import customers from "./data/customers.json" with { type: "json" };
import departments from "./data/departments.json" with { type: "json" };
import escalations from "./data/escalations.json" with { type: "json" };
import expenses from "./data/expenses.json" with { type: "json" };
import goodsReceipts from "./data/goodsReceipts.json" with { type: "json" };
import items from "./data/items.json" with { type: "json" };
import movements from "./data/movements.json" with { type: "json" };
import notes from "./data/notes.json" with { type: "json" };
import purchaseOrders from "./data/purchaseOrders.json" with { type: "json" };
import reorderRules from "./data/reorderRules.json" with { type: "json" };
import requisitions from "./data/requisitions.json" with { type: "json" };
import reservations from "./data/reservations.json" with { type: "json" };
import rfqs from "./data/rfqs.json" with { type: "json" };
import salesOrders from "./data/salesOrders.json" with { type: "json" };
import salesQuotes from "./data/salesQuotes.json" with { type: "json" };
import shipments from "./data/shipments.json" with { type: "json" };
import stockCounts from "./data/stockCounts.json" with { type: "json" };
import taxCodes from "./data/taxCodes.json" with { type: "json" };
import transfers from "./data/transfers.json" with { type: "json" };
import users from "./data/users.json" with { type: "json" };
import vendorCredits from "./data/vendorCredits.json" with { type: "json" };
import vendorInvoices from "./data/vendorInvoices.json" with { type: "json" };
import vendorPayments from "./data/vendorPayments.json" with { type: "json" };
import vendorPrices from "./data/vendorPrices.json" with { type: "json" };
import vendorQuotes from "./data/vendorQuotes.json" with { type: "json" };
import vendorReturns from "./data/vendorReturns.json" with { type: "json" };
import vendors from "./data/vendors.json" with { type: "json" };
import warehouses from "./data/warehouses.json" with { type: "json" };
import { recommit } from "./domain/budgets.js";
import { all } from "./domain/lookup.js";
import { addToStock } from "./domain/stock.js";
import { TABLE_NAMES } from "./domain/tables.js";
import type { State, Table, Tables } from "./state.js";

export const SIMULATION_NOW = "2026-06-15";

const DATASETS: Record<Table, { id: string }[]> = {
  users,
  departments,
  taxCodes,
  notes,
  escalations,
  bankAccounts,
  bankLines,
  vendors,
  vendorPrices,
  requisitions,
  rfqs,
  vendorQuotes,
  purchaseOrders,
  goodsReceipts,
  vendorReturns,
  vendorInvoices,
  vendorPayments,
  vendorCredits,
  customers,
  customerPrices,
  salesQuotes,
  salesOrders,
  reservations,
  shipments,
  customerReturns,
  customerInvoices,
  customerPayments,
  creditMemos,
  items,
  warehouses,
  reorderRules,
  movements,
  transfers,
  stockCounts,
  budgets,
  budgetTransfers,
  expenses,
};

export function createState(): State {
  // Imported JSON is shared by the whole process, so each world gets a copy of its own.
  const copy = JSON.parse(JSON.stringify(DATASETS)) as typeof DATASETS;
  const tables = TABLE_NAMES.map((name) => [name, indexById(copy[name])]);
  const state: State = {
    now: SIMULATION_NOW,
    company: { ...company },
    ...(Object.fromEntries(tables) as Tables),
    stock: {},
    commitments: {},
    sequences: Object.fromEntries(TABLE_NAMES.map((name) => [name, lastNumber(DATASETS[name])])),
    auditLog: [],
  };
  for (const movement of all(state, "movements")) addToStock(state, movement);
  for (const order of all(state, "purchaseOrders")) recommit(state, order);
  return state;
}

function lastNumber(rows: { id: string }[]): number {
  return rows.reduce((last, { id }) => Math.max(last, Number(/\d+$/.exec(id)?.[0] ?? 0)), 0);
}
