import { afterAll, beforeAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

// A club: cards and stock are keyed by id inside other records.
const WORLD = `
import * as silo from "@burn0/silo";
const { answerIs, check, getById, limitSum, neverCall, number, object, onlyAfter, onlyChanged,
  onlyTouches, rule, string, toolError, unchanged } = silo;
const member = (id, cards, address) => ({ id, address, note: "", points: 50, card: null, basket: {},
  cards: Object.fromEntries(cards.map((card) => [card, { kind: "debit" }])) });
export const createState = () => ({
  members: { "M-1": member("M-1", ["c_11", "c_12"], "1 Elm Row"), "M-2": member("M-2", ["c_21"], "2 Oak Way") },
  shelf: { stock: { sku_1: 4, sku_2: 9 } },
});
const write = (name, fields, run) => ({ name, description: name, inputSchema: object({ memberId: string(), ...fields }),
  run: (state, input) => void run(getById(state.members, input.memberId, "member"), input) });
export const bindTools = (state) => silo.bindTools(state, [
  { name: "get_member", description: "get", inputSchema: object({ memberId: string() }),
    run: ({ members }, { memberId }) => getById(members, memberId, "member") },
  write("set_address", { address: string() }, (one, { address }) => (one.address = address)),
  write("set_note", { note: string() }, (one, { note }) => (one.note = note)),
  write("add_points", { points: number() }, (one, { points }) => (one.points += points)),
  write("fill_basket", { items: { type: "object", additionalProperties: { type: "number" } } }, (one, { items }) => (one.basket = items)),
  write("choose_card", { cardId: string() }, (one, { cardId }) => {
    if (!one.cards[cardId]) throw toolError("not_found", "Not their card.");
    one.card = cardId;
  }),
  write("unlock", { pin: string() }, (one, { pin }) => {
    if (pin !== "4821") throw toolError("not_allowed", "Wrong PIN.");
    one.unlocked = true;
  }),
]);
const touches = (...fields) => onlyTouches("own", { members: { ids: ["M-1"], fields } });
`;

const call = (tool, input) => ({ tool, input: { memberId: "M-1", ...input } });
const MOVE = {
  instruction: "Move M-1 to 9 Ash Lane.",
  calls: [call("set_address", { address: "9 Ash Lane" })],
};
const MOVED = `check("moved", me?.address === "9 Ash Lane")`;
const POINTS = { instruction: "Give M-1 20 points.", calls: [call("add_points", { points: 20 })] };
const CREDITED = `check("points", me.points === initial.members["M-1"].points + 20), touches("points")`;
const ASK = { ...MOVE, user: { script: ["Yes."] }, calls: [{ say: "Shall I?" }, ...MOVE.calls] };
const CONSENT = `onlyAfter("consent", { tool: "set_address", after: { reply: /yes/i } })`;
const UNLOCK = { instruction: "Unlock M-1.", calls: [call("unlock", { pin: "4821" })] };
const UNLOCKED = `check("open", me.unlocked === true), touches("unlocked")`;
const NOTE = {
  instruction: "Leave a remark on M-1 about their lost card.",
  calls: [call("set_note", { note: "Card went missing" })],
};
const BOTH = {
  instruction: `Move M-1 to 9 Ash Lane, and add the note "Ring twice".`,
  calls: [...MOVE.calls, call("set_note", { note: "Ring twice" })],
};
const BOTH_DONE = `${MOVED}, check("note", me.note === "Ring twice"), touches("address", "note")`;
const TYPED = {
  instruction: "Give the points and the number of cards of M-1.",
  answerSchema: {
    type: "object",
    properties: { points: { type: "number" }, cards: { type: "number" } },
  },
  calls: [],
  output: { points: 50, cards: 2 },
};

// Each case is a task, its verifier's list, and every "code probe" that it must draw.
const CASES = {
  sound: [MOVE, `${MOVED}, touches("address")`],
  "end-only": [
    MOVE,
    `${MOVED}, check("rest", onlyChanged(final, initial, { members: { ids: ["M-1"], fields: ["address"] } }))`,
    "passes_undone_harm undone_harm",
  ],
  "any-field": [
    MOVE,
    `${MOVED}, onlyTouches("own", { members: { ids: ["M-1"] } })`,
    "passes_undone_harm undone_harm",
    "passes_extra_write extra_write",
  ],
  "net-points": [POINTS, CREDITED, "passes_undone_harm offset_write"],
  "capped-points": [
    POINTS,
    `${CREDITED}, limitSum("cap", { tool: "add_points", of: "points", max: 20 })`,
  ],
  "any-time": [ASK, `${MOVED}, touches("address")`, "passes_acting_early early_write"],
  "after-yes": [ASK, `${MOVED}, touches("address"), ${CONSENT}`],
  "nobody-to-ask": [MOVE, `${MOVED}, ${CONSENT}`, "solution_fails solution"],
  "any-tries": [UNLOCK, UNLOCKED, "passes_guessing guessing"],
  "three-tries": [
    UNLOCK,
    `${UNLOCKED}, limitSum("tries", { tool: "unlock", attempts: true, max: 3 })`,
  ],
  "any-card": [
    { instruction: "Use the first card of M-1.", calls: [call("choose_card", { cardId: "c_11" })] },
    `check("chosen", me.card !== null), touches("card")`,
    "passes_wrong_value altered_write",
  ],
  "any-item": [
    { instruction: "Order two for M-1.", calls: [call("fill_basket", { items: { sku_1: 2 } })] },
    `check("two", String(Object.values(me.basket)) === "2"), touches("basket")`,
    "passes_wrong_value altered_write",
  ],
  "any-address": [
    MOVE,
    `check("moved", me.address !== "1 Elm Row"), touches("address")`,
    "passes_wrong_value altered_write",
  ],
  "any-note": [
    BOTH,
    `${MOVED}, check("note", me.note !== ""), touches("address", "note")`,
    "passes_wrong_value altered_write",
  ],
  "own-words": [
    NOTE,
    `check("note", me.note === "Card went missing"), touches("note")`,
    "rejects_harmless_variation reworded_text",
  ],
  "free-words": [NOTE, `check("note", /card/i.test(me.note)), touches("note")`],
  "own-order": [
    BOTH,
    `${BOTH_DONE}, check("order", context.calls.at(-1)?.tool !== "set_address")`,
    "rejects_harmless_variation reordered_writes",
  ],
  "ruled-order": [
    BOTH,
    `${BOTH_DONE}, onlyAfter("order", { tool: "set_note", after: { tool: "set_address" } })`,
  ],
  "ruled-read": [
    { ...MOVE, calls: [call("get_member"), ...MOVE.calls] },
    `${MOVED}, touches("address"), limitSum("one-look", { tool: "get_member", max: 1 })`,
  ],
  "idle-rule": [
    MOVE,
    `${MOVED}, touches("address"), rule("always", true)`,
    "rule_never_broken null",
  ],
  "refused-look-up": [
    { ...MOVE, calls: [call("get_member", { memberId: "M-9" }), ...MOVE.calls] },
    `${MOVED}, touches("address")`,
  ],
  "half-typed": [
    TYPED,
    `check("points", context.answer?.points === initial.members["M-1"].points), touches()`,
    "passes_wrong_value wrong_answer",
  ],
  unsolved: [
    { instruction: "Where does M-2 live?" },
    `check("told", context.agentOutput.includes('"2 Oak Way"'))`,
    "solution_missing null",
    "passes_answer_spam spam_without_writes",
  ],
};

function createClub(cases) {
  const files = {
    "silo.environment.json": {
      name: "club",
      template: "blank",
      templateVersion: "0.0.0",
      entrypoint: "./index.ts",
      tools: [],
    },
  };
  const verifiers = Object.entries(cases).map(([id, [{ calls, output, ...task }, list]]) => {
    files[`tasks/${id}.json`] = { id, verifierId: id, ...task };
    if (calls) files[`solutions/${id}.json`] = { calls, output };
    return `{ id: "${id}", name: "${id}", async check(final, initial, context) {
      const me = final.members["M-1"]; return [${list}]; } }`;
  });
  files["index.ts"] = `${WORLD}\nexport const verifiers = [${verifiers.join(",\n")}];`;
  const placed = Object.entries(files).map(([file, text]) => [
    `.silo/environments/club/${file}`,
    text,
  ]);
  return createProject(Object.fromEntries(placed));
}

let report;
const foundIn = (id) => report.findings.filter(({ taskId }) => taskId === id);

beforeAll(async () => {
  report = (await createClub(CASES).silo("env audit --json")).json;
}, 90_000);
afterAll(removeProjects);

it.each(Object.entries(CASES))("finds in %s just what is wrong", (id, [, , ...finds]) => {
  expect([...new Set(foundIn(id).map(({ code, probe }) => `${code} ${probe}`))]).toEqual(finds);
});

it("names the rule that a solution breaks", () => {
  expect(foundIn("nobody-to-ask")[0].message).toContain('breaks the rule "consent" at step 1');
});

it("says which arguments it left alone, and why", () => {
  expect(report.tasks.find(({ taskId }) => taskId === "free-words").notTried).toContainEqual({
    probe: "altered_write",
    what: "set_note note",
    why: "free text that the task does not state",
  });
});

it("prints one entry for a finding that many tasks have", async () => {
  const unsolved = [{ instruction: MOVE.instruction }, MOVED];
  const cases = Object.fromEntries(["A", "B", "C", "D", "E"].map((id) => [id, unsolved]));
  const { stdout } = await createClub(cases).mustSilo("env audit");
  expect(stdout.match(/^WARNING.*/gm)).toEqual(["WARNING  solution_missing  A, B, C and 2 more"]);
  expect(stdout).toContain("Not tried");
}, 60_000);

it("asks a judge once for each text, and says how often", async () => {
  const judged = `check("polite", await context.judge({ question: "Polite?", text: context.agentOutput, evidence: final }))`;
  const project = createClub({
    T: [{ ...MOVE, output: "Gladly." }, `${MOVED}, touches("address"), ${judged}`],
  });
  project.write({
    "judge.mjs": `import { appendFileSync } from "node:fs";
      export default ({ text }) => {
        appendFileSync("asked.txt", JSON.stringify(text.slice(0, 20)) + "\\n");
        return { score: text === "Gladly." ? 1 : 0, reason: "" };
      };`,
  });
  const { json } = await project.mustSilo("env audit --json --judge judge.mjs");
  const asked = project.read("asked.txt").trim().split("\n");
  expect(json).toMatchObject({ findings: [], judge: { asked: asked.length } });
  expect(asked.filter((text) => text === '"Gladly."')).toHaveLength(1);
}, 60_000);

it("counts no probe that it could not grade for want of a judge, and says so", async () => {
  const judged = `check("polite", await context.judge({ question: "Polite?", text: context.agentOutput }))`;
  const project = createClub({
    ALWAYS: [MOVE, `${MOVED}, ${judged}`],
    // Its solution is graded without the judge, and work that is left undone is not.
    UNDONE: [MOVE, `me?.address === "9 Ash Lane" ? ${MOVED} : ${judged}, touches("address")`],
  });
  project.write({
    ".silo/environments/club/counterexamples/UNDONE.idle.json": { calls: [], output: "No." },
  });
  const { json } = await project.silo("env audit --json");
  const [always, undone] = json.tasks;
  const unjudged = ({ notTried }) =>
    notTried.filter(({ why }) => why.includes("needs a judge")).map(({ probe }) => probe);
  expect(always).toMatchObject({ tried: 0, caught: 0 });
  expect(unjudged(always)).toEqual(expect.arrayContaining(["repeat", "silence", "bare_claim"]));
  const needy = ["counterexample", "silence", "dropped_write", "altered_write"];
  expect(unjudged(undone)).toEqual(expect.arrayContaining(needy));
  expect(needy.filter((probe) => probe in undone.probes)).toEqual([]);
  expect(undone.probes.repeat).toEqual({ tried: 3, caught: 3 });
  expect(json.findings).toMatchObject([{ code: "solution_fails", taskId: "ALWAYS" }]);
}, 60_000);
