import { object } from "@burn0/silo";
import { approve, asMine, reject, requireOwn } from "../../domain/approvals.js";
import { requireNotPast } from "../../domain/dates.js";
import { requireTraded } from "../../domain/lines.js";
import { all, find } from "../../domain/lookup.js";
import { totalOf, withTotals } from "../../domain/totals.js";
import { insert, update } from "../../domain/writes.js";
import type { Line, Quantity } from "../../records/documents.js";
import { REQUISITION_STATUSES } from "../../records/purchasing.js";
import type { State } from "../../state.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const details = {
  budgetId: idOf("budgets"),
  warehouseId: idOf("warehouses", "Where the goods are needed"),
  neededBy: field.date("When they are needed"),
  justification: field.text("Why they are needed"),
  lines: field.quantities,
};

function atCost(state: State, lines: Quantity[]): Line[] {
  requireTraded(state, lines);
  return lines.map((line) => ({
    ...line,
    unitPrice: find(state, "items", line.itemId).standardCost,
  }));
}

export const listRequisitions = listTool({
  name: "list_requisitions",
  description: "List requests to buy goods.",
  rows: (state) => all(state, "requisitions").map((row) => withTotals(row)),
  filters: {
    status: field.status(...REQUISITION_STATUSES),
    requestedBy: idOf("users", "The requester"),
    budgetId: idOf("budgets"),
    warehouseId: idOf("warehouses"),
  },
  dated: true,
});

export const getRequisition = getTool({
  name: "get_requisition",
  description: "Show one requisition.",
  table: "requisitions",
  key: "requisitionId",
  show: (_, row) => withTotals(row),
});

export const createRequisition = writeTool({
  name: "create_requisition",
  description: "Draft a request to buy goods, in your name and valued at standard cost.",
  inputSchema: object(details),
  run(state, input) {
    requireNotPast(state, input.neededBy);
    return withTotals(
      insert(state, "requisitions", {
        ...input,
        ...asMine(state),
        lines: atCost(state, input.lines),
        date: state.now,
        status: "draft",
      }),
    );
  },
});

export const updateRequisition = writeTool({
  name: "update_requisition",
  description: "Change a draft requisition of your own. Any lines given replace all of its lines.",
  inputSchema: object({ requisitionId: idOf("requisitions") }, details),
  run(state, { requisitionId, lines, ...fields }) {
    const requisition = find(state, "requisitions", requisitionId, "draft");
    requireOwn(state, requisition);
    requireNotPast(state, fields.neededBy);
    return withTotals(
      update(state, requisition, { ...fields, ...(lines && { lines: atCost(state, lines) }) }),
    );
  },
});

export const submitRequisition = writeTool({
  name: "submit_requisition",
  description: "Send a draft requisition of your own for approval.",
  inputSchema: object({ requisitionId: idOf("requisitions") }),
  run(state, { requisitionId }) {
    const requisition = find(state, "requisitions", requisitionId, "draft");
    requireOwn(state, requisition);
    return update(state, requisition, { status: "submitted" });
  },
});

export const approveRequisition = writeTool({
  name: "approve_requisition",
  description:
    "Approve someone else's requisition, within your limit. The budget is not checked or committed until an order is approved.",
  inputSchema: object({ requisitionId: idOf("requisitions") }),
  run(state, { requisitionId }) {
    const requisition = find(state, "requisitions", requisitionId, "submitted");
    return approve(state, requisition, totalOf(requisition));
  },
});

export const rejectRequisition = writeTool({
  name: "reject_requisition",
  description: "Reject someone else's requisition, within your limit.",
  inputSchema: object({ requisitionId: idOf("requisitions"), reason: field.reason }),
  run(state, { requisitionId, reason }) {
    const requisition = find(state, "requisitions", requisitionId, "submitted");
    return reject(state, requisition, totalOf(requisition), reason);
  },
});

export const cancelRequisition = writeTool({
  name: "cancel_requisition",
  description: "Cancel a requisition of your own that has not been ordered.",
  inputSchema: object({ requisitionId: idOf("requisitions"), reason: field.reason }),
  run(state, { requisitionId, reason }) {
    const requisition = find(
      state,
      "requisitions",
      requisitionId,
      "draft",
      "submitted",
      "approved",
    );
    requireOwn(state, requisition);
    return update(state, requisition, { status: "cancelled", reason });
  },
});
