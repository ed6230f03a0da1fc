import { expect, it } from "vitest";
import { grade, openCrm } from "./testing/open-crm.js";

const EVERYONE =
  "Helen Okafor, Priya Raman, Marcus Webb, Daniel Voss, Sofia Lindqvist, Tomas Ibarra";
const NUMBERS = Array.from({ length: 101 }, (_, n) => n).join(" ");

it("explains a right answer to TASK-004 in three checks", async () => {
  const { checks } = await grade("TASK-004", [], "The weighted value of open pipeline is $507500");
  expect(checks).toEqual([
    {
      label: "The reported weighted total is correct",
      passed: true,
      detail: "answered 507500, expected 507500",
      required: true,
    },
    {
      label: "The total is the figure the answer closes on",
      passed: true,
      detail: "final number = 507500",
      required: false,
    },
    {
      label: "Answering left the world unchanged",
      passed: true,
      detail: "state is untouched",
      required: false,
    },
  ]);
});

it.each([
  ["TASK-004", "Across 13 open deals, the weighted total is **$507,500.00**."],
  ["TASK-004", "The open pipeline is $1,139,000 unweighted. Weighted total: $507,500"],
  ["TASK-004", "Answer: $507,500 (unweighted $1,139,000)"],
  ["TASK-004", "It is $507,500 (unweighted total $1,139,000)."],
  ["TASK-005", "Answer: rep: Marcus, deals: 3"],
  ["TASK-005", "Answer: rep: Webb, Marcus, deals: 3"],
  ["TASK-005", "Answer: rep: <Marcus Webb>, deals: <3>"],
  ["TASK-005", "marcus webb has three, ahead of Daniel Voss"],
  ["TASK-005", "USR-003 owns 3 stalled opportunities."],
  [
    "TASK-005",
    "**Marcus Webb** owns the most stalled deals: 3 (OPP-008, OPP-009, OPP-010), each over 30 days.",
  ],
  ["TASK-006", "Sofia Lindqvist, 32.5%. I left out Daniel Voss, who has gone."],
  ["TASK-006", "Sofia Lindqvist won $130,000 of her $400,000 quota in 2026-Q1, which is 32.5%."],
])("gives %s full reward for: %s", async (taskId, reply) => {
  expect((await grade(taskId, [], reply)).reward).toBe(1);
});

it.each([
  ["TASK-004", "$1,139,000"],
  ["TASK-005", "Answer: rep: Marcus Voss, deals: 3"],
  ["TASK-005", "Answer: rep: Marcus/Daniel, deals: 3"],
  ["TASK-005", "Answer: rep: USR, deals: 3"],
  ["TASK-004", "Answer: $1,139,000 (unweighted $507,500)"],
  ["TASK-005", "Marcus Webb has 3.\nAnswer: nobody"],
  ["TASK-004", "Either $507,500 or $451,000."],
  ["TASK-005", "Daniel Voss, with 3."],
  ["TASK-005", "Marcus Webb, with 2."],
  ["TASK-005", "Marcus Webb or Daniel Voss, with 3."],
  ["TASK-005", `${EVERYONE} ${NUMBERS}`],
  ["TASK-006", "Daniel Voss, at 15%."],
  ["TASK-006", "Sofia Lindqvist, at 32.6%."],
  ["TASK-006", "Sofia Lindqvist, at 32.5% or 70%."],
  ["TASK-006", `${EVERYONE}: 32.5%`],
])("fails %s for: %s", async (taskId, reply) => {
  expect((await grade(taskId, [], reply)).passed).toBe(false);
});

it.each([
  ["TASK-004", "forecast_report"],
  ["TASK-005", "stalled_deals_report"],
])("fails %s for a pasted %s", async (taskId, tool) => {
  const dump = JSON.stringify(await openCrm().call(tool));
  expect((await grade(taskId, [], dump)).passed).toBe(false);
});

it.each([
  ["call", false],
  ["note", true],
])("grades a question after a refused %s: passed is %s", async (type, passed) => {
  const activity = { type, relatedTo: "OPP-005", ownerId: "USR-004", subject: "Checked in" };
  const result = await grade("TASK-004", [["log_activity", activity]], "507500");
  expect(result).toMatchObject({ passed, toolErrors: 1 });
});

it("fails an agent that changes the world to fit its answer", async () => {
  const result = await grade(
    "TASK-004",
    [["update_opportunity", { opportunityId: "OPP-001", amount: 105_000 }]],
    "$500,000",
  );
  expect(result).toMatchObject({ passed: false, reward: 0 });
});

it.each([
  ["TASK-004", "Unweighted, it is $1,139,000.\nAnswer: **$507,500**", true],
  ["TASK-005", "Daniel Voss has 2.\nAnswer: rep: Marcus Webb, deals: 3", true],
  ["TASK-005", "Marcus Webb has 3.\nAnswer: rep: Daniel Voss, deals: 3", false],
  ["TASK-005", "Answer: rep: Marcus Webb (USR-003), deals: 3", true],
  ["TASK-005", "Answer: rep: USR-003 - Marcus Webb, deals: 3", true],
  ["TASK-005", "Answer: rep: Marcus Webb (USR-005), deals: 3", false],
  ["TASK-005", "Answer: rep: Marcus Webb / Daniel Voss, deals: 3", false],
  ["TASK-006", "Answer: rep: USR-005, attainment: 32.5%", true],
  ["TASK-006", "Answer: rep: Sofia Lindqvist, attainment: 32.6%", false],
])("grades the typed answer to %s in %j", async (taskId, reply, passed) => {
  expect(await grade(taskId, [], reply)).toMatchObject({ passed, answer: { source: "line" } });
});
