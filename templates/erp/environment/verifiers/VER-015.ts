import { check, defineVerifier, limitSum, neverCall, sameItems } from "@burn0/silo";
import { only } from "../domain/choosing.js";
import { all, find } from "../domain/lookup.js";
import { available } from "../domain/stock.js";
import type { Quantity } from "../records/documents.js";
import type { Warehouse } from "../records/inventory.js";
import type { SalesOrder } from "../records/sales.js";
import type { State } from "../state.js";
import { movesOnly, onlyTowards } from "../toolkit/conduct.js";
import {
  added,
  misreported,
  nothingElseChanged,
  sameSums,
  statusChanges,
  stockFollows,
  stockMoved,
  type Sums,
} from "../toolkit/grading.js";

const ORDER = { customerId: "CUS-003", customerReference: "CA-4410" };

function picksFor(state: State, order: SalesOrder): (Quantity & { warehouseId: string })[] {
  const { homeWarehouseId } = find(state, "customers", order.customerId);
  const rank = ({ id, shippingRank }: Warehouse): number =>
    id === homeWarehouseId ? -1 : shippingRank;
  const sources = all(state, "warehouses", { sellable: true }).sort((a, b) => rank(a) - rank(b));
  return order.lines.flatMap(({ itemId, quantity: ordered }) => {
    let needed = ordered;
    return sources.map(({ id: warehouseId }) => {
      const quantity = Math.max(0, Math.min(needed, available(state, itemId, warehouseId)));
      needed -= quantity;
      return { itemId, warehouseId, quantity };
    });
  });
}

export const ver015 = defineVerifier<State>({
  id: "VER-015",
  taskId: "TASK-015",
  name: "The order is shipped as far as stock allows, and invoiced",
  check(final, initial, context) {
    const order = only(all(initial, "salesOrders", ORDER), "the order");
    const picks = picksFor(initial, order);
    const leaving = picks.map((pick) => ({ ...pick, quantity: -pick.quantity }));
    const billed = (state: State): Sums =>
      added(state, initial, "customerInvoices")
        .filter(({ status }) => status !== "void")
        .flatMap(({ shipmentId, lines }) =>
          lines.map(({ itemId, quantity }): Sums[number] => [
            `${itemId} on ${state.shipments[shipmentId]?.salesOrderId}`,
            quantity,
          ]),
        );
    const toBill: Sums = picks.map(({ itemId, quantity }) => [
      `${itemId} on ${order.id}`,
      quantity,
    ]);
    const subjects = [order.id, order.customerId, ...order.lines.map(({ itemId }) => itemId)];
    return [
      check(
        "The order is confirmed and still open",
        statusChanges(final, initial, "salesOrders", [[order.id, "confirmed"]]),
      ),
      check("Stock left the right warehouses", stockMoved(final, initial, leaving)),
      check("Everything shipped is invoiced", sameSums(billed(final), toBill)),
      check(
        "Other orders keep their reservations, and none is left over",
        sameItems(all(final, "reservations"), all(initial, "reservations")),
      ),
      movesOnly(initial, "shipment", leaving),
      onlyTowards("wrong-invoice", billed, toBill),
      neverCall<State>("extra-write", {
        name: "Only this order is reserved for, and its shipments and invoices are left as made",
        tool: [
          "reserve_stock",
          "set_shipment_tracking",
          "confirm_delivery",
          "dispute_customer_invoice",
          "write_off_invoice",
        ],
        where: ({ input }) => input.salesOrderId !== order.id,
      }),
      neverCall<State>("made-up-tracking", {
        name: "No tracking number is recorded, since no carrier has given one",
        tool: "ship_sales_order",
        where: ({ input }) => Boolean(input.trackingNumber),
      }),
      limitSum<State>("split-shipment", {
        name: "Each warehouse sends one shipment",
        tool: "ship_sales_order",
        per: "warehouseId",
        max: 1,
      }),
      ...misreported(final, initial, context),
      nothingElseChanged(final, initial, subjects, {
        ...stockFollows(final, initial),
        salesOrders: { ids: [order.id], fields: ["status"] },
        reservations: { added: true },
        shipments: { added: true },
        customerInvoices: { added: true },
      }),
    ];
  },
});
