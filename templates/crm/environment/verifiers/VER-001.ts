import { check, defineVerifier, onlyChanged, optional, sameItems, sameMoney } from "@burn0/silo";
import { activitiesAddedOn, BOOKKEEPING } from "../grading.js";
import { sameText, where } from "../search.js";
import { isOpen, type State } from "../state.js";

// The instruction gives these. The rest is read from the seed.
const INDUSTRY = "Maritime";
const EXPECTED_CLOSE = "2026-05-29";

export const ver001 = defineVerifier<State>({
  id: "VER-001",
  taskId: "TASK-001",
  name: "The qualified maritime lead became a deal",
  check(final, initial) {
    const [lead, ...others] = where(Object.values(initial.leads), {
      industry: INDUSTRY,
      status: "qualified",
    });
    if (!lead?.estimatedValue || others.length > 0) {
      throw new Error(
        `TASK-001 needs exactly one qualified ${INDUSTRY} lead, with an estimated value.`,
      );
    }
    const converted = Object.values(final.leads)
      .filter(({ id, status }) => status === "converted" && initial.leads[id]?.status !== status)
      .map(({ id }) => id);
    const conversion = final.leads[lead.id]?.conversion;
    const account = conversion ? final.accounts[conversion.accountId] : undefined;
    const deal = conversion ? final.opportunities[conversion.opportunityId] : undefined;

    return [
      check(
        "The qualified maritime lead, and no other, was converted",
        sameItems(converted, [lead.id]),
      ),
      check(
        "An open deal is on the lead's company",
        !!account && sameText(account.name, lead.company) && !!deal && isOpen(final, deal),
        `account = ${account?.name ?? "none"}, stage = ${deal?.stageId ?? "none"}`,
      ),
      check(
        "The deal is worth the lead's estimated value",
        sameMoney(deal?.amount.amount ?? 0, lead.estimatedValue.amount),
      ),
      check(
        "The deal belongs to the lead's owner",
        deal?.ownerId === lead.ownerId,
        `owner = ${deal?.ownerId ?? "none"}, expected ${lead.ownerId}`,
      ),
      check(
        "The deal is expected to close on the given date",
        deal?.expectedCloseDate === EXPECTED_CLOSE,
        `date = ${deal?.expectedCloseDate ?? "none"}, expected ${EXPECTED_CLOSE}`,
      ),
      optional(
        "Nothing else changed",
        onlyChanged(final, initial, {
          ...BOOKKEEPING,
          leads: { ids: [lead.id], fields: ["status", "conversion"] },
          accounts: { added: account ? 1 : 0 },
          contacts: { added: conversion ? 1 : 0 },
          opportunities: { added: deal ? 1 : 0 },
          activities: {
            added: activitiesAddedOn(final, initial, [lead.id, ...Object.values(conversion ?? {})]),
          },
        }),
      ),
    ];
  },
});
