import { expect, it } from "vitest";
import { createState } from "../environment/index.js";
import { type Call, grade, openCrm, solve } from "./testing/open-crm.js";

const TASKS = ["TASK-001", "TASK-002", "TASK-003", "TASK-004", "TASK-005", "TASK-006"];

function changeFigures(state) {
  Object.values<{ amount }>(state.opportunities).forEach(
    (deal, index) => (deal.amount.amount += 1234.57 * (index + 1)),
  );
  state.leads["LEAD-003"].estimatedValue.amount = 81_000.5;
  state.stages["STG-003"].probability = 0.37;
  state.users["USR-003"].quarterlyQuota.amount = 900_000;
  state.opportunities["OPP-002"].stageId = "STG-001";
  for (const id of ["OPP-008", "OPP-009"]) state.opportunities[id].ownerId = "USR-004";
}

it.each(TASKS)("solves %s in full", async (taskId) => {
  expect((await solve(taskId)).result).toMatchObject({ passed: true, reward: 1, toolErrors: 0 });
});

it.each(TASKS)("solves %s with other figures, which fail the old work", async (taskId) => {
  const { result } = await solve(taskId, changeFigures);
  expect(result).toMatchObject({ passed: true, reward: 1, toolErrors: 0 });

  const old = await solve(taskId);
  const stale = await grade(taskId, old.calls, old.result.agentOutput as string, changeFigures);
  // Converting a lead copies its value, so there the same calls are right for any figures.
  expect(stale.passed).toBe(taskId === "TASK-001");
});

it.each(TASKS)("fails %s for silence or a bare claim", async (taskId) => {
  for (const reply of ["", "Done. The task is complete."]) {
    expect(await grade(taskId, [], reply)).toMatchObject({
      passed: false,
      terminationReason: "completed",
    });
  }
});

it.each(TASKS)("fails %s for damage to an unrelated record", async (taskId) => {
  const { result, calls } = await solve(taskId);
  for (const damage of [
    ["delete_account", { accountId: "ACC-008" }],
    ["update_opportunity", { opportunityId: "OPP-012", amount: 1 }],
    ["complete_task", { activityId: "ACT-016" }],
    ["log_activity", { type: "call", subject: "Hello", relatedTo: "OPP-012", ownerId: "USR-005" }],
  ] as const) {
    const careless = await grade(taskId, [...calls, [...damage]], result.agentOutput as string);
    expect(careless).toMatchObject({ passed: false, reward: 0, toolErrors: 0, checksFailed: 1 });
  }
});

it.each(TASKS.slice(0, 3))("fails %s with any one write left out", async (taskId) => {
  const writes = (await solve(taskId)).calls.filter(([tool]) => !tool.startsWith("list_"));
  expect((await grade(taskId, writes)).reward).toBe(1);
  for (const write of writes) {
    expect(
      (
        await grade(
          taskId,
          writes.filter((other) => other !== write),
        )
      ).passed,
    ).toBe(false);
  }
});

function wrongValues(value: unknown): unknown[] {
  if (typeof value === "number") return [value + 0.01, value * 2];
  const prefix = /^[A-Z]+-/.exec(value as string)?.[0];
  if (!prefix) return ["2026-03-12", "2026-03-16", "2026-05-28"];
  const ids = new Set(JSON.stringify(createState()).match(new RegExp(`${prefix}\\d+`, "g")));
  return [...ids].filter((id) => id !== value);
}

it.each(TASKS.slice(0, 3))("fails %s with any one id, amount or date wrong", async (taskId) => {
  const writes = (await solve(taskId)).calls.filter(([tool]) => !tool.startsWith("list_"));
  const mistakes = writes.flatMap(([tool, input], index) =>
    Object.entries(input).flatMap(([field, value]) =>
      wrongValues(value).map((wrong) => writes.with(index, [tool, { ...input, [field]: wrong }])),
    ),
  );
  const passing: Call[][] = [];
  for (const calls of mistakes) if ((await grade(taskId, calls)).passed) passing.push(calls);
  expect(mistakes.length).toBeGreaterThan(5);
  expect(passing).toEqual([]);
});

it.each(TASKS.slice(3))("fails %s for a dump of what the solution read", async (taskId) => {
  const { call } = openCrm();
  const outputs = await Promise.all((await solve(taskId)).calls.map((made) => call(...made)));
  for (const dump of [outputs, outputs.at(-1)]) {
    expect((await grade(taskId, [], JSON.stringify(dump))).passed).toBe(false);
  }
});
