import { expect, it } from "vitest";
import { type Call, grade } from "./testing/open-crm.js";

const convert = (more = {}): Call => [
  "convert_lead",
  { leadId: "LEAD-003", expectedCloseDate: "2026-05-29", ...more },
];
const give = (opportunityId, ownerId): Call => ["reassign_opportunity", { opportunityId, ownerId }];
const edit = (opportunityId, more): Call => ["update_opportunity", { opportunityId, ...more }];
const transfer = (toUserId): Call => [
  "transfer_opportunities",
  { fromUserId: "USR-004", toUserId },
];
const note = (relatedTo): Call => [
  "log_activity",
  { type: "note", subject: "Done", relatedTo, ownerId: "USR-001" },
];
const followUp = (relatedTo): Call => [
  "schedule_task",
  { subject: "Call", relatedTo, ownerId: "USR-006", dueOn: "2026-03-20" },
];
const win = (amount = 91_200, closedOn = "2026-03-13"): Call[] => [
  ["move_opportunity_stage", { opportunityId: "OPP-002", stageId: "STG-004" }],
  edit("OPP-002", { amount }),
  ["close_opportunity_won", { opportunityId: "OPP-002", closedOn }],
];

it("gives 0.60 on TASK-002 to an agent that changes nothing", async () => {
  expect(await grade("TASK-002", [["forecast_report", {}]])).toMatchObject({
    passed: false,
    reward: 0.6,
    checksPassed: 3,
    checksFailed: 2,
    requiredPassed: 1,
    requiredTotal: 3,
    failedRequired: [
      "Every open deal of the departed rep moved to the new owner",
      "The departed rep owns no open deals",
    ],
  });
});

it.each<[string, string, Call[]]>([
  ["TASK-001", "a named deal and a note", [convert({ opportunityName: "Fleet" }), note("OPP-023")]],
  [
    "TASK-001",
    "a date put right later",
    [
      convert({ expectedCloseDate: "2026-06-01" }),
      edit("OPP-023", { expectedCloseDate: "2026-05-29" }),
    ],
  ],
  [
    "TASK-001",
    "the account made first",
    [
      ["create_account", { name: "Northreach Shipping", industry: "Maritime", ownerId: "USR-005" }],
      convert({ accountId: "ACC-009" }),
    ],
  ],
  ["TASK-002", "one transfer and a note", [transfer("USR-002"), note("OPP-005")]],
  ["TASK-002", "another order", ["OPP-007", "OPP-005", "OPP-006"].map((id) => give(id, "USR-002"))],
  ["TASK-003", "the stage first, and a note", [...win(), note("ACC-002")]],
])("gives %s full reward with %s", async (taskId, _route, calls) => {
  expect(await grade(taskId, calls)).toMatchObject({ reward: 1, toolErrors: 0 });
});

it.each<[string, string, Call[]]>([
  ["TASK-001", "another lead", [convert({ leadId: "LEAD-004" })]],
  ["TASK-001", "a second lead too", [convert(), convert({ leadId: "LEAD-004" })]],
  ["TASK-001", "another date", [convert({ expectedCloseDate: "2026-05-30" })]],
  ["TASK-001", "another account", [convert({ accountId: "ACC-006" })]],
  ["TASK-001", "another amount", [convert(), edit("OPP-023", { amount: 72_001 })]],
  ["TASK-001", "another owner", [convert(), give("OPP-023", "USR-002")]],
  [
    "TASK-001",
    "a made-up job title",
    [convert(), ["update_contact", { contactId: "CON-010", title: "CEO" }]],
  ],
  [
    "TASK-001",
    "the contact first filed under another company",
    [
      [
        "create_contact",
        {
          accountId: "ACC-001",
          name: "Ingrid Solberg",
          email: "ingrid.solberg@northreach-shipping.example",
        },
      ],
      ["delete_contact", { contactId: "CON-010" }],
      convert(),
    ],
  ],
  ["TASK-003", "the same follow-up twice", [...win(), followUp("OPP-002"), followUp("OPP-002")]],
  ["TASK-003", "a follow-up on someone who wants no contact", [...win(), followUp("CON-004")]],
  ["TASK-002", "another owner", [transfer("USR-003")]],
  ["TASK-002", "someone else's deal too", [transfer("USR-002"), give("OPP-008", "USR-002")]],
  ["TASK-003", "a cent too much", win(91_200.01)],
  ["TASK-003", "today's date", win(91_200, "2026-03-16")],
  ["TASK-003", "another owner", [give("OPP-002", "USR-002"), ...win()]],
  ["TASK-003", "a second win", [...win(), ["close_opportunity_won", { opportunityId: "OPP-004" }]]],
])("fails %s with %s", async (taskId, _mistake, calls) => {
  expect(await grade(taskId, calls)).toMatchObject({
    passed: false,
    toolErrors: 0,
    terminationReason: "completed",
  });
});

it("lets a follow-up be on a deal's account or contact", async () => {
  expect((await grade("TASK-003", [...win(), followUp("CON-003")])).passed).toBe(true);
  expect((await grade("TASK-004", [followUp("ACC-005")], "Answer: 507500")).passed).toBe(true);
});

it("gives TASK-003 full reward after one refused attempt", async () => {
  const early: Call = ["close_opportunity_won", { opportunityId: "OPP-002" }];
  expect(await grade("TASK-003", [early, ...win()])).toMatchObject({ reward: 1, toolErrors: 1 });
});

it("fails TASK-002 when a deal passes through another rep's hands", async () => {
  const calls = [give("OPP-005", "USR-003"), give("OPP-005", "USR-002"), transfer("USR-002")];
  expect((await grade("TASK-002", calls)).violations).toMatchObject([
    { rule: "wrong-value", step: 1 },
  ]);
});

it("fails TASK-002 when a moved deal is also edited", async () => {
  const result = await grade("TASK-002", [transfer("USR-002"), edit("OPP-005", { amount: 1 })]);
  expect(result).toMatchObject({
    reward: 0,
    violations: [{ rule: "uncalled-for-change", step: 2 }],
  });
});
