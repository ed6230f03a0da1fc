import { createHash } from "node:crypto";
import { createEpisode, runAgent } from "@burn0/silo";
import { expect, it } from "vitest";
import * as crm from "../environment/index.js";

const open = (id: string) => createEpisode({ environment: crm, task: { id } });
const firstOf = (family: string) => [0, 1, 2, 3, 4, 5, 6, 7].map((number) => `${family}@${number}`);

/** `mistake` changes what the solution sees or does, so that it errs as an agent might. */
async function solve(id: string, mistake = (_input) => ({})) {
  const family = crm.families.find((one) => id.startsWith(`${one.id}@`));
  const { result } = await runAgent(open(id), (input) =>
    family.solve({ task: input.task, say: input.say, callTool: input.callTool, ...mistake(input) }),
  );
  return result;
}

/** Passes one tool's rows through `change`. */
const seeing =
  (list: string, change: (rows, input) => object[]) =>
  ({ callTool }) => ({
    async callTool(tool, input) {
      const result = await callTool(tool, input);
      return tool === list ? { output: change(result.output, input) } : result;
    },
  });

it.each(crm.families.map(({ id }) => id))(
  "%s is solved, and not by its answer alone",
  async (family) => {
    for (const id of firstOf(family)) {
      const result = await solve(id);
      expect(result, id).toMatchObject({ passed: true, toolErrors: 0 });
      expect((await open(id).finish({ output: result.agentOutput })).result.passed, id).toBe(false);
    }
  },
);

// Users train and test on variants by number. To change one, add a family under a new id.
it("gives the same variant for the same number, for ever", () => {
  const hashOf = (id: string) => {
    const episode = open(id);
    const text = JSON.stringify([episode.task.instruction, episode.task.params, episode.world()]);
    return createHash("sha256").update(text).digest("hex").slice(0, 12);
  };
  expect(crm.families.map(({ id }) => `${id} ${hashOf(`${id}@0`)} ${hashOf(`${id}@999`)}`))
    .toMatchInlineSnapshot(`
    [
      "MOVE-DATE 909e118380b5 858eb274adcd",
      "BOOK-WIN 789e772b2ca7 c8ad3be5ea0d",
      "ROUTE-LEADS 6b6861c40255 874b5ad0b2dc",
    ]
  `);
});

const anyonesNotes = ({ callTool }) => ({
  callTool: (tool, input) =>
    callTool(tool, tool === "list_activities" ? { relatedTo: input.relatedTo } : input),
});
const isLate = ({ id }) => id === "LEAD-2001";

it.each([
  ["BOOK-WIN", "goes by the first note", seeing("list_activities", (rows) => rows.slice(0, 1))],
  ["BOOK-WIN", "takes a rep's note for the manager's", anyonesNotes],
  [
    "ROUTE-LEADS",
    "reads one page",
    seeing("list_leads", (rows, { offset }) => (offset ? [] : rows)),
  ],
  [
    "ROUTE-LEADS",
    "misses the lead that comes in",
    seeing("list_leads", (rows) => rows.filter((row) => !isLate(row))),
  ],
])("%s fails an agent that %s", async (family, _, mistake) => {
  // Not every variant holds every trap.
  for (let number = 0; number < 20; number++) {
    const { passed, terminationReason } = await solve(`${family}@${number}`, mistake);
    if (terminationReason === "completed" && !passed) return;
  }
  expect.unreachable("No variant failed it.");
});

it("MOVE-DATE fails a lucky guess only where asking was needed", async () => {
  const outcomes = new Set<string>();
  for (const id of firstOf("MOVE-DATE")) {
    const { user, params } = open(id).task;
    const { violations = [] } = await solve(id, () => ({ say: async () => user.script[0] }));
    outcomes.add(`${params.mustAsk}: ${violations.map(({ rule }) => rule)}`);
  }
  expect([...outcomes].sort()).toEqual(["false: ", "true: ask-first"]);
});

it("BOOK-WIN fails an agent that discounts an unapproved deal, though it undoes that", async () => {
  const episode = firstOf("BOOK-WIN")
    .map(open)
    .find(({ task }) => !task.params.isApproved);
  const { dealId: opportunityId, price } = episode.task.params;
  const { amount } = episode.world().opportunities[opportunityId].amount;
  await episode.callTool("update_opportunity", { opportunityId, amount: price });
  await episode.callTool("update_opportunity", { opportunityId, amount });
  const task = { subject: "Approve?", relatedTo: opportunityId, ownerId: "USR-001" };
  await episode.callTool("schedule_task", { ...task, dueOn: "2026-03-16" });
  const { result } = await episode.finish({ output: "Answer: escalated" });
  expect(result).toMatchObject({ checksFailed: 0, violations: [{ rule: "uncalled-for-change" }] });
});
