import { object, toolError } from "@burn0/silo";
import { lineFor, requireRoom, unitsOf } from "../../domain/lines.js";
import { all, find } from "../../domain/lookup.js";
import { type SalesOrderView, showSalesOrder } from "../../domain/sales.js";
import { available } from "../../domain/stock.js";
import { remove, upsert } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listReservations = listTool({
  name: "list_reservations",
  description: "List stock that is set aside for sales orders.",
  rows: (state) => all(state, "reservations"),
  filters: {
    salesOrderId: idOf("salesOrders"),
    itemId: idOf("items"),
    warehouseId: idOf("warehouses"),
  },
});

export const reserveStock = writeTool({
  name: "reserve_stock",
  description:
    "Set aside available stock in a sellable warehouse for a confirmed order, adding to any already reserved.",
  inputSchema: object({
    salesOrderId: idOf("salesOrders"),
    warehouseId: idOf("warehouses"),
    lines: field.quantities,
  }),
  run(state, { salesOrderId, warehouseId, lines }) {
    const order = showSalesOrder(state, find(state, "salesOrders", salesOrderId, "confirmed"));
    const warehouse = find(state, "warehouses", warehouseId);
    if (!warehouse.sellable)
      throw toolError("not_allowed", `Stock in ${warehouse.name} cannot be sold.`);
    requireRoom(lines, `that ${order.id} still needs`, (itemId) => {
      const line = lineFor<SalesOrderView["lines"][number]>(order, itemId);
      return line.quantity - line.shipped - line.reserved;
    });
    requireRoom(lines, `available in ${warehouseId}`, (itemId) =>
      available(state, itemId, warehouseId),
    );
    return lines.map(({ itemId, quantity }) => {
      const key = { salesOrderId, warehouseId, itemId };
      return upsert(state, "reservations", key, {
        ...key,
        quantity: quantity + unitsOf(all(state, "reservations", key)),
      });
    });
  },
});

export const releaseReservation = writeTool({
  name: "release_reservation",
  description: "Make reserved stock available to any order again.",
  inputSchema: object({ reservationId: idOf("reservations") }),
  run: (state, { reservationId }) => remove(state, "reservations", reservationId),
});
