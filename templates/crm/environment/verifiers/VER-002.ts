import { check, defineVerifier, neverCall, onlyChanged, optional, sameJson } from "@burn0/silo";
import { activitiesAddedOn, BOOKKEEPING, noDamage } from "../grading.js";
import type { Opportunity } from "../records.js";
import { openDeals, type State } from "../state.js";

// The two people whom the instruction names. Which deals must move is read from the seed.
const DEPARTED = "USR-004";
const NEW_OWNER = "USR-002";

export const ver002 = defineVerifier<State>({
  id: "VER-002",
  taskId: "TASK-002",
  name: "The departed rep's open deals have a new owner",
  check(final, initial) {
    const after = (deal: Opportunity): Opportunity | undefined => final.opportunities[deal.id];
    const toMove = openDeals(initial, DEPARTED);
    const ids = toMove.map((deal) => deal.id);

    const notMoved = toMove.filter((deal) => after(deal)?.ownerId !== NEW_OWNER);
    const stillOwned = openDeals(final, DEPARTED);
    const wronglyMoved = Object.values(initial.opportunities).filter(
      (deal) => !ids.includes(deal.id) && after(deal)?.ownerId !== deal.ownerId,
    );
    const altered = toMove.filter((deal) => !sameJson({ ...after(deal), ownerId: DEPARTED }, deal));
    // What else he leaves behind is a fair subject for a follow-up task.
    const leftBehind = [initial.leads, initial.accounts]
      .flatMap((table) => Object.values(table))
      .flatMap(({ id, ownerId }) => (ownerId === DEPARTED ? id : []));

    return [
      check(
        "Every open deal of the departed rep moved to the new owner",
        notMoved.length === 0,
        `not with ${NEW_OWNER}: ${list(notMoved)}`,
      ),
      check(
        "The departed rep owns no open deals",
        stillOwned.length === 0,
        `still with ${DEPARTED}: ${list(stillOwned)}`,
      ),
      check(
        "No other deal changed hands",
        wronglyMoved.length === 0,
        `changed hands: ${list(wronglyMoved)}`,
      ),
      optional(
        "The deals kept their stage, amount and dates",
        altered.length === 0,
        `altered: ${list(altered)}`,
      ),
      optional(
        "Nothing else changed",
        onlyChanged(final, initial, {
          ...BOOKKEEPING,
          opportunities: { ids },
          activities: { added: activitiesAddedOn(final, initial, ids) },
        }),
      ),
      noDamage(final, initial, [...ids, ...toMove.map((deal) => deal.accountId), ...leftBehind], {
        opportunities: { ids, fields: ["ownerId"] },
      }),
      neverCall<State>("wrong-value", {
        name: "The deals go to nobody but the new owner",
        tool: ["reassign_opportunity", "transfer_opportunities"],
        where: ({ input }) => (input.ownerId ?? input.toUserId) !== NEW_OWNER,
      }),
    ];
  },
});

function list(deals: Opportunity[]): string {
  return deals.map((deal) => deal.id).join(", ") || "none";
}
