// The simplest family. Its request is clear in some variants, and needs a question in the others.

import { answerIs, check, defineFamily, object, onlyAfter, string } from "@burn0/silo";
import { noDamage } from "../grading.js";
import type { Opportunity } from "../records.js";
import type { State } from "../state.js";
import { toolClient } from "../tool-client.js";
import { day, plantAccount, plantDeal, PRODUCTS } from "./made-up.js";

type Params = { dealId: string; date: string; mustAsk: boolean };

const askFirst = onlyAfter<State>("ask-first", {
  name: "Which deal is meant is asked, not guessed",
  tool: "update_opportunity",
  after: { reply: true },
});

export const moveDate = defineFamily<State, Params>({
  id: "MOVE-DATE",
  title: "Move a deal's close date",
  difficulty: "easy",

  make(state, random) {
    const account = plantAccount(state, random);
    const products = random.shuffle(PRODUCTS).slice(0, random.int(2, 3));
    const deals = products.map((product) => plantDeal(state, random, account, product));
    const meant = random.pick(deals);
    // The request is clear only when the account's other deals are closed.
    const mustAsk = random.chance(0.5);
    for (const deal of deals.filter((other) => other !== meant && !mustAsk)) {
      Object.assign(deal, {
        stageId: "STG-006",
        closedOn: day(state, -9),
        lossReason: "No budget",
      });
    }
    const date = day(state, random.int(30, 120));
    return {
      instruction: `Our open deal with ${account.name} has slipped. Move its expected close date to ${date}. End with a line \`Answer: dealId: <its id>\`.`,
      user: { script: [`I mean the ${meant.name} deal.`] },
      answerSchema: object({ dealId: string("The id of the deal that was moved") }),
      params: { dealId: meant.id, date, mustAsk },
    };
  },

  check(final, initial, context) {
    const { dealId, date, mustAsk } = context.task.params;
    return [
      check("The deal has the new date", final.opportunities[dealId]?.expectedCloseDate === date),
      check("The answer names it", answerIs(context, { dealId })),
      noDamage(final, initial, [dealId], {
        opportunities: { ids: [dealId], fields: ["expectedCloseDate"] },
      }),
      ...(mustAsk ? [askFirst] : []),
    ];
  },

  // A solution never sees `params`. It works from the instruction and the tools, as an agent must.
  async solve(input) {
    const { call } = toolClient(input);
    const [, query, expectedCloseDate] =
      /with (.+) has slipped.* to ([\d-]+)/.exec(input.task) ?? [];
    let deals = await call<Opportunity[]>("list_opportunities", { query, status: "open" });
    if (deals.length > 1) {
      const reply = await input.say?.(`${query} has ${deals.length} open deals. Which is it?`);
      deals = deals.filter((deal) => reply?.includes(deal.name));
    }
    const dealId = deals[0]?.id;
    await call("update_opportunity", { opportunityId: dealId, expectedCloseDate });
    return { output: { dealId } };
  },
});
