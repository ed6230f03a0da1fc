import { soon, type Stories } from "../play.js";

const profile = { email: "ap@tern.example", termsDays: 30, taxCodeId: "TAX-001", remitTo: "1234" };
const vendorId = "VEN-002";

export const vendors: Stories = {
  "keeps one vendor to a name": [
    ["list_vendors", { query: "Corvane" }, ["VEN-001", "VEN-012"]],
    ["create_vendor", { ...profile, name: "northgate safety" }, /^conflict: VEN-005/],
    ["create_vendor", { ...profile, name: "Tern", taxCodeId: "TAX-009" }, /^not_found/],
    ["create_vendor", { ...profile, name: "Tern" }, { id: "VEN-014", discountPercent: 0 }],
    ["update_vendor", { vendorId, name: "Tern" }, /^conflict/],
    ["update_vendor", { vendorId }, /at least one field/],
    ["update_vendor", { vendorId, termsDays: 60 }, { termsDays: 60 }],
    ["change_vendor_bank_account", { vendorId, remitTo: "99" }, { remitTo: "99" }],
    ["get_vendor", { vendorId }, { termsDays: 60, remitTo: "99" }],
  ],
  "neither pays nor orders from a vendor on hold": [
    ["hold_vendor", { vendorId: "VEN-006", reason: "Audit" }, { status: "on_hold" }],
    [
      "pay_vendor_invoice",
      { invoiceId: "BILL-021", bankAccountId: "BANK-001", amount: 1 },
      /on_hold \(Audit\)/,
    ],
    ["approve_purchase_order", { purchaseOrderId: "PO-030" }, /VEN-006 is on_hold/],
    ["release_vendor_hold", { vendorId: "VEN-006" }, { status: "active" }],
    ["approve_purchase_order", { purchaseOrderId: "PO-030" }, { status: "approved" }],
  ],
  "nets credits off a vendor's statement": [
    // 1500 × 2.19 + 96 × 11.20 = 4360.20, less a credit of 214.60.
    ["get_vendor_statement", { vendorId }, { invoices: [{ id: "BILL-025" }], netBalance: 4145.6 }],
  ],
  "orders at the best price for which the quantity qualifies": [
    ["list_vendor_prices", { itemId: "ITM-024" }, ["VPR-021"]],
    [
      "set_vendor_price",
      { vendorId: "VEN-005", itemId: "ITM-024", unitPrice: 14.555 },
      /two decimals/,
    ],
    [
      "set_vendor_price",
      { vendorId: "VEN-005", itemId: "ITM-024", unitPrice: 0.1 + 14.2 + 0.2 },
      { id: "VPR-021", unitPrice: 14.5 },
    ],
    [
      "set_vendor_price",
      { vendorId: "VEN-005", itemId: "ITM-024", unitPrice: 13, minimumQuantity: 40 },
      { id: "VPR-028" },
    ],
    [
      "set_vendor_price",
      { vendorId: "VEN-005", itemId: "ITM-024", unitPrice: 12, minimumQuantity: 41 },
      { id: "VPR-029" },
    ],
    [
      "convert_requisition_to_order",
      { requisitionId: "REQ-003", vendorId, expectedOn: soon },
      /lists no price/,
    ],
    [
      "convert_requisition_to_order",
      { requisitionId: "REQ-003", vendorId: "VEN-005", expectedOn: soon },
      { totalAmount: 520, requestedBy: "USR-012" },
    ],
    ["remove_vendor_price", { vendorPriceId: "VPR-028" }, { deleted: "VPR-028" }],
    ["list_vendor_prices", { itemId: "ITM-024" }, ["VPR-021", "VPR-029"]],
  ],
};
