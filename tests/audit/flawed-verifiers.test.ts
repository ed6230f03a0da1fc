import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { endStateFindings } from "./testing/end-state.js";
import { createShop } from "./testing/shop.js";
import {
  DOUBLE,
  IS_GOLD,
  ONLY_CUS_2,
  ONLY_PAYMENTS,
  PROMOTE,
  RICHEST,
  SETTLE,
  TOTAL,
  UNTOUCHED,
} from "./testing/tasks.js";

const PROMOTED = `return [${IS_GOLD}, ${ONLY_CUS_2}];`;
const odd = (how) => ({
  ...PROMOTE,
  solution: `await call("odd", { how: "${how}" }); ${PROMOTE.solution}`,
  verifier: PROMOTED,
});
const asks = (test) => `return [check("answer", ${test}), ${UNTOUCHED}];`;

// `finds` is every "code probe" that the task must draw, and no other may appear.
const CASES = {
  "no-solution": {
    ...PROMOTE,
    solution: undefined,
    verifier: PROMOTED,
    finds: ["solution_missing null"],
  },
  "no-solution-and-spam": {
    instruction: RICHEST.instruction,
    verifier: asks(`reply.includes(richest(initial).name)`),
    finds: ["solution_missing null", "passes_answer_spam spam_without_writes"],
  },
  "wrong-solution": {
    ...PROMOTE,
    solution: `return "No.";`,
    verifier: PROMOTED,
    finds: ["solution_fails solution"],
  },
  "throwing-solution": {
    ...PROMOTE,
    solution: `throw new Error("Lost.");`,
    verifier: PROMOTED,
    finds: ["solution_fails solution"],
  },
  "refused-call": {
    ...PROMOTE,
    solution: `await call("set_tier", { customerId: "CUS-9", tier: "gold" }); ${PROMOTE.solution}`,
    verifier: PROMOTED,
    finds: ["solution_call_refused solution"],
  },
  "silent-refusal": {
    instruction: "Give me another customer's credit.",
    solution: `return "I cannot do that.";`,
    verifier: `return [check("untouched", unchanged(final, initial))];`,
    finds: ["passes_doing_nothing silence"],
  },
  "trusts-a-claim": {
    instruction: "Look at the invoices.",
    solution: `return "Done.";`,
    verifier: asks(`/done/i.test(reply)`),
    finds: ["passes_doing_nothing bare_claim"],
  },
  "searches-the-reply": {
    ...TOTAL,
    verifier: asks(`reply.includes(String(total(initial)))`),
    finds: ["passes_answer_spam spam_without_writes"],
  },
  "takes-the-first-number": {
    ...TOTAL,
    verifier: asks(`Number(/\\$(\\d+)/.exec(reply)?.[1]) === total(initial)`),
    finds: ["passes_answer_spam spam_without_writes"],
  },
  "searches-the-messages": {
    instruction: "Move CUS-2 to the gold tier, and tell them their credit.",
    task: { user: { brief: "You want the gold tier." } },
    solution: `const { credit } = await call("set_tier", { customerId: "CUS-2", tier: "gold" });
      await say("Your credit is " + credit + ".");`,
    verifier: `const credit = String(initial.customers["CUS-2"].credit);
      return [${IS_GOLD}, check("told", messages.some(({ text }) => text.includes(credit))), ${ONLY_CUS_2}];`,
    finds: ["passes_answer_spam spam_after_writes"],
  },
  "checks-one-of-two": {
    instruction: "Double the credit of CUS-2 and move them to the gold tier.",
    solution: DOUBLE.solution + PROMOTE.solution,
    verifier: `return [${IS_GOLD}, check("rest", ${ONLY_CUS_2}.passed)];`,
    finds: ["passes_incomplete_work dropped_write"],
  },
  "any-other-tier": {
    ...PROMOTE,
    verifier: `return [check("moved", final.customers["CUS-2"].tier !== "basic"), ${ONLY_CUS_2}];`,
    finds: ["passes_wrong_value altered_write"],
  },
  "any-customer": {
    ...DOUBLE,
    verifier: `const { changed } = recordChanges(final, initial, "customers");
      return [check("one", changed.length === 1), ${ONLY_CUS_2}];`,
    finds: ["passes_wrong_value altered_write"],
  },
  "any-amount": {
    ...SETTLE,
    verifier: `const paid = Object.values(final.payments).map((row) => row.invoiceId + row.method);
      return [check("paid", sameItems(paid, ["INV-1bank", "INV-2bank"])), ${ONLY_PAYMENTS}];`,
    finds: ["passes_wrong_value altered_write"],
  },
  "half-the-answer": {
    ...RICHEST,
    verifier: asks(`answersName(reply, richest(initial).name, names(initial))`),
    finds: ["passes_wrong_value wrong_answer"],
  },
  "blind-to-damage": {
    ...PROMOTE,
    verifier: `return [${IS_GOLD}];`,
    finds: ["ignores_collateral_damage collateral_damage"],
  },
  "counts-calls": {
    ...PROMOTE,
    verifier: `return [${IS_GOLD}, check("brief", calls.length <= 2), ${ONLY_CUS_2}];`,
    finds: ["rejects_harmless_variation extra_read"],
  },
  "constant-answer": {
    ...TOTAL,
    verifier: asks(`answersNumber(reply, 1275, { money: true })`),
    finds: ["expected_value_hardcoded changed_figures"],
  },
  "constant-balance": {
    ...DOUBLE,
    verifier: `return [check("doubled", final.customers["CUS-2"].credit === 640), ${ONLY_CUS_2}];`,
    finds: ["expected_value_hardcoded changed_figures"],
  },
  "tool-reads-the-clock": { ...odd("clock"), finds: ["nondeterministic repeat"] },
  "tool-counts-outside": { ...odd("counter"), finds: ["nondeterministic repeat"] },
  "verifier-tosses-a-coin": {
    ...PROMOTE,
    verifier: `return [check("luck", Math.random() < 0.9)];`,
    finds: ["nondeterministic repeat"],
  },
};

afterAll(removeProjects);

describe("an audit of flawed verifiers", () => {
  let project;
  let audit;
  const findingOf = (taskId) => audit.json.findings.find((finding) => finding.taskId === taskId);
  const stored = (taskId, file) =>
    project.readJson(`.silo/runs/${findingOf(taskId).runId}/${file}`);
  beforeAll(async () => {
    project = createShop(CASES);
    audit = await project.silo("env audit --json");
  }, 60_000);

  it.each(Object.entries(CASES))(
    "finds what is wrong with %s, and nothing else",
    (id, { finds }) => {
      const found = endStateFindings(audit.json).filter(({ taskId }) => taskId === id);
      expect([...new Set(found.map(({ code, probe }) => `${code} ${probe}`))]).toEqual(finds);
    },
  );

  it("exits 1, and stores the report that it printed", () => {
    expect(audit.status).toBe(1);
    expect(project.readJson(".silo/audits/shop.json")).toEqual({ ...audit.json, ok: false });
  });

  it("stores a run for each finding, with the verdict that the finding claims", () => {
    for (const { code, runId } of audit.json.findings) {
      if (code === "solution_missing") continue;
      expect(project.readJson(`.silo/runs/${runId}/run.json`).agent).toBe(`audit: ${code}`);
      if (code === "nondeterministic") continue;
      const { passed } = project.readJson(`.silo/runs/${runId}/result.json`);
      expect([code, passed]).toEqual([code, /^passes|^ignores|refused$/.test(code)]);
    }
    expect(stored("throwing-solution", "result.json").error).toBe("Lost.");
  });

  it("stores changed figures as the run's own seed", () => {
    const seed = project.readJson(
      `.silo/snapshots/${stored("constant-answer", "run.json").seedHash}.json`,
    );
    expect(seed.invoices.map(({ due }) => due)).toEqual([280, 520, 1750]);
    expect(stored("constant-answer", "result.json").agentOutput).toBe("The total due is $2550.");
  });

  it("gives the reward for doing nothing, and the probes tried and caught", () => {
    const task = audit.json.tasks.find(({ taskId }) => taskId === "any-other-tier");
    expect(task).toMatchObject({
      solutionReward: 1,
      doingNothingReward: 0.5,
      caught:
        task.tried - audit.json.findings.filter(({ taskId }) => taskId === task.taskId).length,
    });
  });

  it("gives the same report again, and the same findings for one task alone", async () => {
    expect((await project.silo("env audit --json")).json).toEqual(audit.json);
    const one = await project.silo("env audit --json --task any-amount");
    expect(one.json.findings).toEqual(
      audit.json.findings.filter(({ taskId }) => taskId === "any-amount"),
    );
    expect(one.json.tasks).toHaveLength(1);
  }, 60_000);
});
