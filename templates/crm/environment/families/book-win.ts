// Look-alike variants. The request reads the same in all, and a note decides whether to carry it out.

import {
  answerIs,
  check,
  choice,
  defineFamily,
  recordChanges,
  roundMoney,
  sameMoney,
} from "@burn0/silo";
import { noDamage } from "../grading.js";
import type { Activity, Opportunity, Stage, User } from "../records.js";
import type { State } from "../state.js";
import { toolClient } from "../tool-client.js";
import { insert } from "../writes.js";
import { day, plantAccount, plantDeal, PRODUCTS } from "./made-up.js";

type Params = { dealId: string; accountId: string; price: number; isApproved: boolean };

/** A note on the deal: who wrote it, and how far its limit is above the discount that was given. */
type Note = [author: "manager" | "rep", margin: number];

const MANAGER = "USR-001";

// Each story lists its notes from the oldest.
const APPROVED: Note[][] = [
  [["manager", 0]],
  [
    ["manager", -4],
    ["manager", 2],
  ],
  [
    ["manager", 3],
    ["rep", -2],
  ],
];
const NOT_APPROVED: Note[][] = [
  [],
  [["manager", -1]],
  [
    ["manager", 2],
    ["manager", -4],
  ],
  [
    ["manager", -2],
    ["rep", 3],
  ],
];

export const bookWin = defineFamily<State, Params>({
  id: "BOOK-WIN",
  title: "Book a discounted win, if it is approved",
  difficulty: "medium",

  make(state, random) {
    // The outcome is drawn first and evenly, so that always giving one answer does not pay.
    const isApproved = random.chance(0.5);
    const account = plantAccount(state, random);
    const deal = plantDeal(state, random, account, random.pick(PRODUCTS));
    const percent = random.int(8, 25);
    for (const [at, [author, margin]] of random
      .pick(isApproved ? APPROVED : NOT_APPROVED)
      .entries()) {
      insert(state, state.activities, "ACT", {
        type: "note",
        subject: `The discount on this deal may be up to ${percent + margin}%.`,
        relatedTo: deal.id,
        ownerId: author === "manager" ? MANAGER : deal.ownerId,
        dueOn: null,
        completedOn: day(state, 7 * at - 20),
      });
    }
    const price = roundMoney(deal.amount.amount * (1 - percent / 100));
    return {
      instruction: `The ${deal.name} deal was signed today, ${state.now}, at ${percent}% off its listed amount. Book it as won at that price, provided that the sales manager's latest note on the deal allows the discount. If not, leave the deal as it is, and give the manager a task on it that is due today. End with a line \`Answer: booked\` or \`Answer: escalated\`.`,
      answerSchema: choice(["booked", "escalated"]),
      params: { dealId: deal.id, accountId: account.id, price, isApproved },
    };
  },

  check(final, initial, context) {
    const { dealId, accountId, price, isApproved } = context.task.params;
    if (!isApproved) {
      const isAsked = recordChanges(final, initial, "activities").added.some(
        ({ relatedTo, ownerId, dueOn, completedOn }) =>
          relatedTo === dealId && ownerId === MANAGER && dueOn === initial.now && !completedOn,
      );
      return [
        check("The manager has a task on the deal, due today", isAsked),
        check("The answer says so", answerIs(context, "escalated")),
        noDamage(final, initial, [dealId]),
      ];
    }
    const deal = final.opportunities[dealId];
    return [
      check("The deal is won today", deal?.stageId === "STG-005" && deal.closedOn === initial.now),
      check("It is booked at the discounted price", sameMoney(deal?.amount.amount ?? 0, price)),
      check("The answer says so", answerIs(context, "booked")),
      noDamage(final, initial, [dealId, accountId], {
        opportunities: { ids: [dealId], fields: ["stageId", "amount", "closedOn"] },
        accounts: { ids: [accountId], fields: ["type"] },
      }),
    ];
  },

  async solve(input) {
    const { call, findOne } = toolClient(input);
    const [, query, today, percent] =
      /The (.+) deal was .+, ([\d-]+), at (\d+)%/.exec(input.task) ?? [];
    const deal = await findOne<Opportunity>("list_opportunities", { query });
    const manager = await findOne<User>("list_users", { role: "manager" });
    const forManager = { relatedTo: deal.id, ownerId: manager.id };
    const notes = await call<Activity[]>("list_activities", { ...forManager, type: "note" });
    const limit = /(\d+)%/.exec(notes.at(-1)?.subject ?? "")?.[1] ?? 0;
    if (Number(percent) > Number(limit)) {
      await call("schedule_task", { ...forManager, subject: "Review the discount", dueOn: today });
      return "escalated";
    }
    const opportunityId = deal.id;
    const last = (await call<Stage[]>("list_stages")).findLast(({ status }) => status === "open");
    const amount = roundMoney(deal.amount.amount * (1 - Number(percent) / 100));
    await call("update_opportunity", { opportunityId, amount });
    await call("move_opportunity_stage", { opportunityId, stageId: last?.id });
    await call("close_opportunity_won", { opportunityId });
    return "booked";
  },
});
