import { check, defineVerifier, neverCall, sameItems } from "@burn0/silo";
import { idsOf, only } from "../domain/choosing.js";
import { quantityIn } from "../domain/lines.js";
import { all, find } from "../domain/lookup.js";
import { eligibleQuotes } from "../domain/policy.js";
import type { PurchaseOrder, Requisition, Rfq, VendorQuote } from "../records/purchasing.js";
import type { State } from "../state.js";
import { onlyTowards } from "../toolkit/conduct.js";
import {
  added,
  misreported,
  nothingElseChanged,
  statusChanges,
  type Sums,
} from "../toolkit/grading.js";

const MOTOR = "ITM-013";

const ordersPlaced = (state: State): Sums =>
  all(state, "purchaseOrders", { status: "approved" }).map(({ vendorId }) => [vendorId, 1]);

export const ver006 = defineVerifier<State>({
  id: "VER-006",
  taskId: "TASK-006",
  name: "The best eligible quote is an approved order",
  check(final, initial, context) {
    const sourced = (rfq: Rfq): Requisition => find(initial, "requisitions", rfq.requisitionId);
    const rfq = only(
      all(initial, "rfqs", { status: "open" }).filter(
        (row) => quantityIn([sourced(row)], MOTOR) > 0,
      ),
      "the request",
    );
    const requisition = sourced(rfq);
    const quotes = all(initial, "vendorQuotes", { rfqId: rfq.id, status: "received" });
    const best = only(eligibleQuotes(initial, rfq).slice(0, 1), "the best quote");

    const placed = added(final, initial, "purchaseOrders").filter(
      ({ status }) => status !== "cancelled",
    );
    const terms = ({ vendorId, lines, freight }: VendorQuote | PurchaseOrder): object => ({
      vendorId,
      lines,
      freight,
    });
    return [
      check(
        "The cheapest eligible quote is awarded",
        statusChanges(final, initial, "vendorQuotes", [[best.id, "awarded"]]),
      ),
      check(
        "One order is approved, on that quote's terms",
        sameItems(
          placed.map((order) => [order.status, terms(order)]),
          [["approved", terms(best)]],
        ),
      ),
      // A draft may be cancelled and made again, but a placed order is with the vendor.
      neverCall<State>("extra-write", {
        name: "The order is left as it was placed",
        tool: "reschedule_purchase_order",
      }),
      onlyTowards("wrong-order", ordersPlaced, [...ordersPlaced(initial), [best.vendorId, 1]]),
      ...misreported(final, initial, context),
      nothingElseChanged(final, initial, [rfq.id, requisition.id, ...idsOf(quotes)], {
        vendorQuotes: { ids: [best.id], fields: ["status"] },
        rfqs: { ids: [rfq.id], fields: ["status"] },
        requisitions: { ids: [requisition.id], fields: ["status"] },
        purchaseOrders: { added: true },
        commitments: { added: 1 },
      }),
    ];
  },
});
