import { object, toolError } from "@burn0/silo";
import { requireKind } from "../../domain/lines.js";
import { all, find } from "../../domain/lookup.js";
import { stockIn, stockOut } from "../../domain/stock.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const route = {
  fromWarehouseId: idOf("warehouses", "Where the goods leave"),
  toWarehouseId: idOf("warehouses", "Where they go"),
};

export const listTransfers = listTool({
  name: "list_transfers",
  description: "List transfers between warehouses.",
  rows: (state) => all(state, "transfers"),
  filters: { ...route, status: field.status("draft", "in_transit", "received", "cancelled") },
  dated: true,
});

export const getTransfer = getTool({
  name: "get_transfer",
  description: "Show one transfer.",
  table: "transfers",
  key: "transferId",
});

export const createTransfer = writeTool({
  name: "create_transfer",
  description: "Draft a transfer between two warehouses. No stock moves until it is shipped.",
  inputSchema: object({ ...route, lines: field.quantities }),
  run(state, input) {
    if (input.fromWarehouseId === input.toWarehouseId)
      throw toolError("invalid_input", "The two warehouses must differ.");
    requireKind(state, input.lines, "goods");
    return insert(state, "transfers", { ...input, date: state.now, status: "draft" });
  },
});

export const shipTransfer = writeTool({
  name: "ship_transfer",
  description:
    "Send a draft transfer. Its goods leave available stock, and are in neither warehouse until received.",
  inputSchema: object({ transferId: idOf("transfers") }),
  run(state, { transferId }) {
    const transfer = find(state, "transfers", transferId, "draft");
    stockOut(state, transfer.lines, {
      warehouseId: transfer.fromWarehouseId,
      type: "transfer",
      sourceId: transferId,
    });
    return update(state, transfer, { status: "in_transit" });
  },
});

export const receiveTransfer = writeTool({
  name: "receive_transfer",
  description: "Take a transfer that is in transit into its destination.",
  inputSchema: object({ transferId: idOf("transfers") }),
  run(state, { transferId }) {
    const transfer = find(state, "transfers", transferId, "in_transit");
    stockIn(state, transfer.lines, {
      warehouseId: transfer.toWarehouseId,
      type: "transfer",
      sourceId: transferId,
    });
    return update(state, transfer, { status: "received" });
  },
});

export const cancelTransfer = writeTool({
  name: "cancel_transfer",
  description: "Cancel a transfer that has not been shipped.",
  inputSchema: object({ transferId: idOf("transfers") }),
  run: (state, { transferId }) =>
    update(state, find(state, "transfers", transferId, "draft"), { status: "cancelled" }),
});
