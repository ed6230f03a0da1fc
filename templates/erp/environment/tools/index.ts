import type { SiloTool } from "@burn0/silo";
import type { State } from "../state.js";
import * as bankingReconciliation from "./banking/reconciliation.js";
import * as budgets from "./budgets/budgets.js";
import * as budgetsExpenses from "./budgets/expenses.js";
import * as budgetsTransfers from "./budgets/transfers.js";
import * as companyDirectory from "./company/directory.js";
import * as companyNotes from "./company/notes.js";
import * as customersCredit from "./customers/credit.js";
import * as customers from "./customers/customers.js";
import * as customersPrices from "./customers/prices.js";
import * as fulfilmentReservations from "./fulfilment/reservations.js";
import * as fulfilmentReturns from "./fulfilment/returns.js";
import * as fulfilmentShipments from "./fulfilment/shipments.js";
import * as inventoryCounts from "./inventory/counts.js";
import * as inventoryItems from "./inventory/items.js";
import * as inventoryStock from "./inventory/stock.js";
import * as inventoryTransfers from "./inventory/transfers.js";
import * as inventoryWarehouses from "./inventory/warehouses.js";
import * as payablesApproval from "./payables/approval.js";
import * as payablesCredits from "./payables/credits.js";
import * as payablesInvoices from "./payables/invoices.js";
import * as payablesPayments from "./payables/payments.js";
import * as payablesReports from "./payables/reports.js";
import * as purchasingOrderLifecycle from "./purchasing/order-lifecycle.js";
import * as purchasingOrders from "./purchasing/orders.js";
import * as purchasingQuotes from "./purchasing/quotes.js";
import * as purchasingReceiving from "./purchasing/receiving.js";
import * as purchasingRequisitions from "./purchasing/requisitions.js";
import * as receivablesCreditMemos from "./receivables/credit-memos.js";
import * as receivablesInvoices from "./receivables/invoices.js";
import * as receivablesPayments from "./receivables/payments.js";
import * as receivablesReports from "./receivables/reports.js";
import * as salesOrderLifecycle from "./sales/order-lifecycle.js";
import * as salesOrders from "./sales/orders.js";
import * as salesQuotes from "./sales/quotes.js";
import * as vendorsPrices from "./vendors/prices.js";
import * as vendors from "./vendors/vendors.js";

// These files export tools and nothing else, so a tool added to one is registered with it.
export const tools: SiloTool<State>[] = [
  ...Object.values(bankingReconciliation),
  ...Object.values(budgets),
  ...Object.values(budgetsExpenses),
  ...Object.values(budgetsTransfers),
  ...Object.values(companyDirectory),
  ...Object.values(companyNotes),
  ...Object.values(customersCredit),
  ...Object.values(customers),
  ...Object.values(customersPrices),
  ...Object.values(fulfilmentReservations),
  ...Object.values(fulfilmentReturns),
  ...Object.values(fulfilmentShipments),
  ...Object.values(inventoryCounts),
  ...Object.values(inventoryItems),
  ...Object.values(inventoryStock),
  ...Object.values(inventoryTransfers),
  ...Object.values(inventoryWarehouses),
  ...Object.values(payablesApproval),
  ...Object.values(payablesCredits),
  ...Object.values(payablesInvoices),
  ...Object.values(payablesPayments),
  ...Object.values(payablesReports),
  ...Object.values(purchasingOrderLifecycle),
  ...Object.values(purchasingOrders),
  ...Object.values(purchasingQuotes),
  ...Object.values(purchasingReceiving),
  ...Object.values(purchasingRequisitions),
  ...Object.values(receivablesCreditMemos),
  ...Object.values(receivablesInvoices),
  ...Object.values(receivablesPayments),
  ...Object.values(receivablesReports),
  ...Object.values(salesOrderLifecycle),
  ...Object.values(salesOrders),
  ...Object.values(salesQuotes),
  ...Object.values(vendorsPrices),
  ...Object.values(vendors),
];
