import {
  check,
  defineVerifier,
  neverCall,
  neverState,
  onlyChanged,
  optional,
  recordChanges,
  sameItems,
  sameMoney,
} from "@burn0/silo";
import { activitiesAddedOn, BOOKKEEPING, noDamage } from "../grading.js";
import type { Lead } from "../records.js";
import { firstStage } from "../refusals.js";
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
    const subjects = [lead.id, ...Object.values(conversion ?? {})];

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
          activities: { added: activitiesAddedOn(final, initial, subjects) },
        }),
      ),
      noDamage(final, initial, subjects, {
        leads: { ids: [lead.id], fields: ["status", "conversion"] },
        accounts: { added: true },
        contacts: { added: true },
        opportunities: { added: 1 },
      }),
      neverState<State>("wrong-value", {
        name: "The new records say only what the lead says",
        when: (state) => strayFrom(lead, state, initial),
      }),
      neverCall<State>("wrong-date", {
        name: "The close date is never changed to a wrong one",
        tool: "update_opportunity",
        where: ({ input }) => (input.expectedCloseDate ?? EXPECTED_CLOSE) !== EXPECTED_CLOSE,
      }),
    ];
  },
});

/** The new records that differ from what converting the lead would make. */
function strayFrom(lead: Lead, state: State, initial: State): string[] {
  const accounts = recordChanges(state, initial, "accounts").added.filter(
    ({ name, industry, ownerId }) =>
      !sameText(name, lead.company) ||
      !sameText(industry, lead.industry) ||
      ownerId !== lead.ownerId,
  );
  const contacts = recordChanges(state, initial, "contacts").added.filter(
    ({ name, email, title, accountId, doNotContact }) =>
      !sameText(name, lead.name) ||
      !sameText(email, lead.email) ||
      title !== null ||
      accountId in initial.accounts ||
      doNotContact,
  );
  const deals = recordChanges(state, initial, "opportunities").added.filter(
    ({ ownerId, amount, stageId }) =>
      ownerId !== lead.ownerId ||
      amount.amount !== lead.estimatedValue?.amount ||
      stageId !== firstStage(state, "open").id,
  );
  return [...accounts, ...contacts, ...deals].map(({ id }) => `${id} differs from ${lead.id}`);
}
