import { expect, it } from "vitest";
import { openCrm } from "./testing/open-crm.js";

const about = { subject: "Pricing", relatedTo: "OPP-010", ownerId: "USR-003" };
const phoneCall = { ...about, type: "call" };
const task = { ...about, dueOn: "2026-03-16" };

it("lists activities by record, type and whether they are done", async () => {
  const { ids } = openCrm();
  expect(await ids("list_activities", { relatedTo: "OPP-009" })).toEqual(["ACT-005", "ACT-011"]);
  expect(await ids("list_activities", { completed: false })).toEqual(["ACT-016", "ACT-017"]);
  expect(await ids("list_activities", { type: "task", completed: true })).toEqual(["ACT-015"]);
});

it("logs an activity as done today", async () => {
  const { call, world } = openCrm();
  await call("log_activity", phoneCall);
  expect(world().activities["ACT-018"]).toMatchObject({ ...phoneCall, completedOn: "2026-03-16" });
});

it("allows a note on a contact who opted out", async () => {
  const { call, ids } = openCrm();
  await call("log_activity", { ...about, type: "note", relatedTo: "CON-004" });
  expect(await ids("list_activities", { relatedTo: "CON-004" })).toEqual(["ACT-018"]);
});

it("schedules a task, then completes it", async () => {
  const { call, world } = openCrm();
  expect(await call("schedule_task", task)).toMatchObject({
    ...task,
    type: "task",
    completedOn: null,
  });
  await call("complete_task", { activityId: "ACT-018" });
  expect(world().activities["ACT-018"].completedOn).toBe("2026-03-16");
});

it.each([
  [
    "an activity on no record",
    "log_activity",
    { ...phoneCall, relatedTo: "USR-002" },
    /^not_found/,
  ],
  [
    "an activity by a leaver",
    "log_activity",
    { ...phoneCall, ownerId: "USR-004" },
    /^not_allowed.*deactivated/,
  ],
  [
    "an activity in the future",
    "log_activity",
    { ...phoneCall, completedOn: "2026-03-17" },
    /^invalid_input.*future/,
  ],
  [
    "calling someone who opted out",
    "log_activity",
    { ...phoneCall, relatedTo: "CON-004" },
    /^not_allowed.*contacted/,
  ],
  ["a task on no record", "schedule_task", { ...task, relatedTo: "OPP-099" }, /^not_found/],
  ["a task for a leaver", "schedule_task", { ...task, ownerId: "USR-004" }, /^not_allowed/],
  [
    "a task due in the past",
    "schedule_task",
    { ...task, dueOn: "2026-03-15" },
    /^invalid_input.*past/,
  ],
  ["completing a task twice", "complete_task", { activityId: "ACT-015" }, /^invalid_state/],
])("refuses %s", async (_rule, tool, input, refusal) => {
  expect(await openCrm().refusal(tool, input)).toMatch(refusal);
});
