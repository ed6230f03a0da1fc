import { boolean, object, toolError } from "@burn0/silo";
import { requireNotFuture } from "../../domain/dates.js";
import { all, find } from "../../domain/lookup.js";
import { invoicesFor } from "../../domain/receivables.js";
import { stockIn, stockOut } from "../../domain/stock.js";
import { insert, remove, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const trackingNumber = field.text("The carrier's tracking number");

export const listShipments = listTool({
  name: "list_shipments",
  description: "List shipments to customers.",
  rows: (state) =>
    all(state, "shipments").map((row) => ({
      ...row,
      invoiced: invoicesFor(state, row.id).length > 0,
    })),
  filters: {
    salesOrderId: idOf("salesOrders"),
    warehouseId: idOf("warehouses"),
    status: field.status("shipped", "delivered", "void"),
    invoiced: boolean("Whether it has been invoiced"),
  },
  dated: true,
});

export const getShipment = getTool({
  name: "get_shipment",
  description: "Show one shipment.",
  table: "shipments",
  key: "shipmentId",
});

export const shipSalesOrder = writeTool({
  name: "ship_sales_order",
  description:
    "Ship everything that one warehouse has reserved for a confirmed order. Refused while the customer is on hold.",
  inputSchema: object(
    { salesOrderId: idOf("salesOrders"), warehouseId: idOf("warehouses") },
    { trackingNumber },
  ),
  run(state, input) {
    const { salesOrderId, warehouseId } = input;
    const order = find(state, "salesOrders", salesOrderId, "confirmed");
    find(state, "customers", order.customerId, "active");
    const held = all(state, "reservations", { salesOrderId, warehouseId });
    if (held.length === 0)
      throw toolError(
        "invalid_state",
        `${order.id} has nothing reserved in ${warehouseId}. Reserve stock first.`,
      );
    const lines = held.map(({ itemId, quantity }) => ({ itemId, quantity }));
    for (const { id } of held) remove(state, "reservations", id);
    const shipment = insert(state, "shipments", {
      ...input,
      lines,
      date: state.now,
      status: "shipped",
    });
    stockOut(state, lines, { warehouseId, type: "shipment", sourceId: shipment.id });
    return shipment;
  },
});

export const setShipmentTracking = writeTool({
  name: "set_shipment_tracking",
  description: "Record the tracking number of a shipment that is on its way.",
  inputSchema: object({ shipmentId: idOf("shipments"), trackingNumber }),
  run: (state, { shipmentId, ...fields }) =>
    update(state, find(state, "shipments", shipmentId, "shipped"), fields),
});

export const confirmDelivery = writeTool({
  name: "confirm_delivery",
  description: "Record the day on which a shipment reached the customer.",
  inputSchema: object({
    shipmentId: idOf("shipments"),
    deliveredOn: field.date("The day of delivery"),
  }),
  run(state, { shipmentId, deliveredOn }) {
    const shipment = find(state, "shipments", shipmentId, "shipped");
    requireNotFuture(state, deliveredOn);
    if (deliveredOn < shipment.date)
      throw toolError("invalid_input", `${shipment.id} did not leave until ${shipment.date}.`);
    return update(state, shipment, { status: "delivered", deliveredOn });
  },
});

export const voidShipment = writeTool({
  name: "void_shipment",
  description:
    "Undo a shipment that is neither delivered nor invoiced. Its goods go back into stock, unreserved.",
  inputSchema: object({ shipmentId: idOf("shipments"), reason: field.reason }),
  run(state, { shipmentId, reason }) {
    const shipment = find(state, "shipments", shipmentId, "shipped");
    const [invoice] = invoicesFor(state, shipmentId);
    if (invoice)
      throw toolError("invalid_state", `${shipmentId} is invoiced. Void ${invoice.id} first.`);
    stockIn(state, shipment.lines, {
      warehouseId: shipment.warehouseId,
      type: "reversal",
      sourceId: shipmentId,
    });
    return update(state, shipment, { status: "void", reason });
  },
});
