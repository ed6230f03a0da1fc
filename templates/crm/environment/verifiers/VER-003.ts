import {
  check,
  defineVerifier,
  getById,
  neverCall,
  onlyChanged,
  optional,
  roundMoney,
  sameItems,
  sameMoney,
} from "@burn0/silo";
import { activitiesAddedOn, BOOKKEEPING, noDamage } from "../grading.js";
import { isOpen, openDeals, stageOf, type State } from "../state.js";

// The instruction gives these. The price that they lead to is worked out from the seed.
const DEAL = "OPP-002";
const DISCOUNT = 0.05;
const SIGNED_ON = "2026-03-13";

const chance = (state: State): number =>
  stageOf(state, getById(state.opportunities, DEAL, "opportunity")).probability;

export const ver003 = defineVerifier<State>({
  id: "VER-003",
  taskId: "TASK-003",
  name: "The Lumen rollout is booked as won",
  check(final, initial) {
    const before = getById(initial.opportunities, DEAL, "opportunity");
    const after = final.opportunities[DEAL];
    const stage = after && stageOf(final, after);
    const price = roundMoney(before.amount.amount * (1 - DISCOUNT));
    const closed = openDeals(initial)
      .map(({ id }) => final.opportunities[id])
      .flatMap((deal) => (deal && !isOpen(final, deal) ? deal.id : []));
    const booking = {
      opportunities: { ids: [DEAL], fields: ["stageId", "amount", "closedOn"] },
      accounts: { ids: [before.accountId], fields: ["type"] },
    };

    return [
      check(
        "The point-of-sale rollout is won",
        stage?.status === "won",
        `stage = ${stage?.name ?? "none"}`,
      ),
      check("It was booked at the discounted amount", sameMoney(after?.amount.amount ?? 0, price)),
      check(
        "It closed on the signing date",
        after?.closedOn === SIGNED_ON,
        `closedOn = ${after?.closedOn ?? "none"}, expected ${SIGNED_ON}`,
      ),
      check(
        "Its owner keeps the credit",
        after?.ownerId === before.ownerId,
        `owner = ${after?.ownerId ?? "none"}, expected ${before.ownerId}`,
      ),
      check("It is the only deal that was closed", sameItems(closed, [DEAL])),
      optional(
        "Nothing else changed",
        onlyChanged(final, initial, {
          ...BOOKKEEPING,
          ...booking,
          activities: { added: activitiesAddedOn(final, initial, [DEAL, before.accountId]) },
        }),
      ),
      noDamage(final, initial, [DEAL, before.accountId], booking),
      neverCall<State>("wrong-value", {
        name: "The deal takes no amount but the discounted one",
        tool: "update_opportunity",
        where: ({ input, changes }) =>
          changes.length > 0 && !sameMoney(input.amount ?? price, price).passed,
      }),
      neverCall<State>("moved-back", {
        name: "The deal only moves forward",
        tool: "move_opportunity_stage",
        where: (call) => chance(call.after) < chance(call.before),
      }),
    ];
  },
});
