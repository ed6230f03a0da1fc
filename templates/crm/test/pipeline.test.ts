import { expect, it } from "vitest";
import { openCrm } from "./testing/open-crm.js";

const move = (opportunityId, stageId) => ({ opportunityId, stageId });
const lose = (opportunityId, closedOn?) => ({ opportunityId, closedOn, reason: "Price" });

it("lists the stages in order", async () => {
  const stages = await openCrm().call("list_stages");
  expect(stages.map((stage) => stage.probability)).toEqual([0.1, 0.25, 0.5, 0.75, 1, 0]);
});

it("moves a deal back by any number of stages", async () => {
  const { call, world } = openCrm();
  await call("move_opportunity_stage", move("OPP-004", "STG-001"));
  expect(world().opportunities["OPP-004"].stageId).toBe("STG-001");
});

it("books a win today, and makes the account a customer", async () => {
  const { call, world } = openCrm();
  await call("move_opportunity_stage", move("OPP-002", "STG-004"));
  await call("close_opportunity_won", { opportunityId: "OPP-002" });
  expect(world().opportunities["OPP-002"]).toMatchObject({
    stageId: "STG-005",
    closedOn: "2026-03-16",
  });
  expect(world().accounts["ACC-002"].type).toBe("customer");
});

it("gives no win to someone who has left", async () => {
  const { call, refusal } = openCrm();
  await call("move_opportunity_stage", move("OPP-006", "STG-004"));
  expect(await refusal("close_opportunity_won", { opportunityId: "OPP-006" })).toMatch(
    /deactivated/,
  );
});

it("loses a deal from any stage", async () => {
  const { call, world } = openCrm();
  await call("close_opportunity_lost", lose("OPP-010", "2026-01-12"));
  expect(world().opportunities["OPP-010"]).toMatchObject({
    stageId: "STG-006",
    closedOn: "2026-01-12",
    lossReason: "Price",
  });
});

it("says so when the data has no stage to close into", async () => {
  const { refusal } = openCrm((state) => delete state.stages["STG-006"]);
  expect(await refusal("close_opportunity_lost", lose("OPP-010"))).toMatch(/no lost stage/);
});

it.each([
  [
    "skipping a stage",
    "move_opportunity_stage",
    move("OPP-010", "STG-003"),
    /^not_allowed.*skip Discovery/,
  ],
  [
    "closing by a move",
    "move_opportunity_stage",
    move("OPP-004", "STG-005"),
    /^not_allowed.*To close/,
  ],
  ["an unknown stage", "move_opportunity_stage", move("OPP-004", "STG-099"), /^not_found/],
  ["reopening a deal", "move_opportunity_stage", move("OPP-021", "STG-001"), /^invalid_state/],
  [
    "an early win",
    "close_opportunity_won",
    { opportunityId: "OPP-002" },
    /^invalid_state.*Negotiation/,
  ],
  [
    "winning a lost deal",
    "close_opportunity_won",
    { opportunityId: "OPP-022" },
    /^invalid_state.*Closed Lost/,
  ],
  [
    "a win in the future",
    "close_opportunity_won",
    { opportunityId: "OPP-004", closedOn: "2026-03-17" },
    /^invalid_input.*future/,
  ],
  ["losing a won deal", "close_opportunity_lost", lose("OPP-014"), /^invalid_state/],
  [
    "a loss without a reason",
    "close_opportunity_lost",
    { opportunityId: "OPP-010" },
    /^invalid_input/,
  ],
  [
    "a close before the deal began",
    "close_opportunity_lost",
    lose("OPP-010", "2026-01-11"),
    /^invalid_input.*did not exist/,
  ],
])("refuses %s", async (_rule, tool, input, refusal) => {
  expect(await openCrm().refusal(tool, input)).toMatch(refusal);
});
