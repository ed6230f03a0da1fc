// What a tender costs under each vendor's terms, in cents, and the cheapest way to split it.

import { bestPlan, type Option, type Search } from "./best-plan.js";
import { times } from "./books.js";

/** A quote on request number `request`. */
export type Offer = {
  id: string;
  request: number;
  warehouseId: string;
  goods: number;
  freight: number;
};

/** One vendor's sound quotes, and its terms on all that it wins. */
export type Bidder = {
  offers: Offer[];
  percentOff: number;
  offFrom: number;
  mostGoods: number;
  /** Charged once for each warehouse that it delivers to. */
  truck: number;
  /** Taken off if all of these quotes win. */
  packages: { quoteIds: string[]; off: number }[];
};

/** An offer that wins, and so uses up its request. */
type Award = { offer: Offer; resource: number; units: number };

function costOf({ percentOff, offFrom, truck, packages }: Bidder, won: Award[]): number {
  const warehouses = new Set<string>();
  let [goods, cost] = [0, 0];
  for (const { offer } of won) {
    goods += offer.goods;
    cost += offer.goods + offer.freight;
    warehouses.add(offer.warehouseId);
  }
  for (const { quoteIds, off } of packages)
    if (quoteIds.every((id) => won.some(({ offer }) => offer.id === id))) cost -= off;
  const rebate = goods >= offFrom ? Math.round((goods * percentOff) / 100) : 0;
  return cost + truck * warehouses.size - rebate;
}

/** Each set of its quotes that a vendor may win. */
function awardsTo(bidder: Bidder): Option<Award[]>[] {
  const sets = [{ won: [] as Award[], goods: 0 }];
  for (const offer of bidder.offers) {
    const award = { offer, resource: offer.request, units: 1 };
    for (const { won, goods } of sets.filter((set) => set.goods + offer.goods <= bidder.mostGoods))
      sets.push({ won: [...won, award], goods: goods + offer.goods });
  }
  return sets.map(({ won }) => ({ choice: won, needs: won, gain: -costOf(bidder, won) }));
}

/** One quote for each request, if one such split is clearly the cheapest. */
export function cheapestSplit(
  bidders: Bidder[],
  requests: number,
  search?: Search,
): { won: Offer[]; cost: number } | undefined {
  const resources = times(requests, (request) => {
    const prices = bidders.flatMap(({ offers, percentOff }) =>
      offers
        .filter((offer) => offer.request === request)
        .map(({ goods, freight }) => goods * (1 - percentOff / 100) + freight),
    );
    return { limit: 1, exact: true, price: -Math.min(...prices) };
  });
  const decisions = bidders.map(awardsTo);
  const plan = bestPlan(decisions, resources, search);
  if (!plan) return undefined;
  const cost = plan.reduce((sum, { gain }) => sum - gain, 0);
  return { won: plan.flatMap(({ choice }) => choice.map(({ offer }) => offer)), cost };
}
