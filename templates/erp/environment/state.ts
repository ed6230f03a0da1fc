import type { Budget, BudgetTransfer, Commitment, Expense } from "./records/budgets.js";
import type {
  AuditEntry,
  BankAccount,
  BankLine,
  Company,
  Department,
  Escalation,
  Note,
  TaxCode,
  User,
} from "./records/company.js";
import type {
  Item,
  Movement,
  ReorderRule,
  StockCount,
  StockLevel,
  Transfer,
  Warehouse,
} from "./records/inventory.js";
import type { VendorCredit, VendorInvoice, VendorPayment } from "./records/payables.js";
import type {
  GoodsReceipt,
  PurchaseOrder,
  Requisition,
  Rfq,
  Vendor,
  VendorPrice,
  VendorQuote,
  VendorReturn,
} from "./records/purchasing.js";
import type { CreditMemo, CustomerInvoice, CustomerPayment } from "./records/receivables.js";
import type {
  Customer,
  CustomerPrice,
  CustomerReturn,
  Reservation,
  SalesOrder,
  SalesQuote,
  Shipment,
} from "./records/sales.js";

/** The record that each table holds. Each table has a dataset of the same name. */
export type Rows = {
  users: User;
  departments: Department;
  taxCodes: TaxCode;
  notes: Note;
  escalations: Escalation;
  bankAccounts: BankAccount;
  bankLines: BankLine;
  vendors: Vendor;
  vendorPrices: VendorPrice;
  requisitions: Requisition;
  rfqs: Rfq;
  vendorQuotes: VendorQuote;
  purchaseOrders: PurchaseOrder;
  goodsReceipts: GoodsReceipt;
  vendorReturns: VendorReturn;
  vendorInvoices: VendorInvoice;
  vendorPayments: VendorPayment;
  vendorCredits: VendorCredit;
  customers: Customer;
  customerPrices: CustomerPrice;
  salesQuotes: SalesQuote;
  salesOrders: SalesOrder;
  reservations: Reservation;
  shipments: Shipment;
  customerReturns: CustomerReturn;
  customerInvoices: CustomerInvoice;
  customerPayments: CustomerPayment;
  creditMemos: CreditMemo;
  items: Item;
  warehouses: Warehouse;
  reorderRules: ReorderRule;
  movements: Movement;
  transfers: Transfer;
  stockCounts: StockCount;
  budgets: Budget;
  budgetTransfers: BudgetTransfer;
  expenses: Expense;
};

export type Table = keyof Rows;
export type Tables = { [Name in Table]: Record<string, Rows[Name]> };

export type State = Tables & {
  now: string;
  company: Company;
  /** Running totals of `movements`, by item and warehouse. */
  stock: Record<string, StockLevel>;
  /** What each approved purchase order still holds of its budget, by the order's id. */
  commitments: Record<string, Commitment>;
  /** The last number given out, by table. */
  sequences: Record<string, number>;
  auditLog: AuditEntry[];
};
