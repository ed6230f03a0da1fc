import { defineTool, getById, object, toolError } from "@burn0/silo";
import { date, opportunityId, stageId, text } from "../fields.js";
import type { Opportunity, Stage } from "../records.js";
import { activeUser, firstStage, openDeal, refuseFuture } from "../refusals.js";
import { stagesWith, type State } from "../state.js";
import { update } from "../writes.js";

const closedOn = date("The day it was decided (today if left out)");

export const listStages = defineTool({
  name: "list_stages",
  description: "List the pipeline's stages in order, each with its probability of a win.",
  readOnly: true,
  inputSchema: object(),
  run(state: State) {
    return Object.values(state.stages);
  },
});

export const moveOpportunityStage = defineTool({
  name: "move_opportunity_stage",
  description: "Move an open deal forward by one open stage, or back to any earlier one.",
  inputSchema: object({ opportunityId, stageId }),
  run(state: State, { opportunityId, stageId }) {
    const deal = openDeal(state, opportunityId);
    if (getById(state.stages, stageId, "stage").status !== "open") {
      throw toolError(
        "not_allowed",
        "To close a deal, use close_opportunity_won or close_opportunity_lost.",
      );
    }
    const [next, ...later] = stagesAhead(state, deal);
    if (next && later.some((stage) => stage.id === stageId)) {
      throw toolError("not_allowed", `${deal.id} cannot skip ${next.name} (${next.id}).`);
    }
    return update(state, deal, { stageId });
  },
});

export const closeOpportunityWon = defineTool({
  name: "close_opportunity_won",
  description:
    "Book a deal as won, which makes its account a customer. It must be at the last open stage and have an active owner. This is final, so correct its amount first.",
  inputSchema: object({ opportunityId }, { closedOn }),
  run(state: State, { opportunityId, closedOn = state.now }) {
    const deal = openDeal(state, opportunityId);
    const last = stagesAhead(state, deal).at(-1);
    if (last) {
      throw toolError("invalid_state", `${deal.id} must reach ${last.name} (${last.id}) first.`);
    }
    activeUser(state, deal.ownerId);
    refuseImpossibleClose(state, deal, closedOn);
    update(state, getById(state.accounts, deal.accountId, "account"), { type: "customer" });
    return update(state, deal, { stageId: firstStage(state, "won").id, closedOn });
  },
});

export const closeOpportunityLost = defineTool({
  name: "close_opportunity_lost",
  description: "Close an open deal as lost, from any stage. This is final.",
  inputSchema: object({ opportunityId, reason: text("Why it was lost") }, { closedOn }),
  run(state: State, { opportunityId, reason, closedOn = state.now }) {
    const deal = openDeal(state, opportunityId);
    refuseImpossibleClose(state, deal, closedOn);
    const stageId = firstStage(state, "lost").id;
    return update(state, deal, { stageId, closedOn, lossReason: reason });
  },
});

function stagesAhead(state: State, deal: Opportunity): Stage[] {
  const stages = stagesWith(state, "open");
  return stages.slice(stages.findIndex((stage) => stage.id === deal.stageId) + 1);
}

function refuseImpossibleClose(state: State, deal: Opportunity, closedOn: string): void {
  refuseFuture(state, closedOn);
  if (closedOn < deal.createdOn) {
    throw toolError("invalid_input", `${deal.id} did not exist until ${deal.createdOn}.`);
  }
}
