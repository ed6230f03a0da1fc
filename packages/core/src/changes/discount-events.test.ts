import { expect, it } from "vitest";
import { createEpisode } from "../episode/episode.js";
import { defineFamily } from "../families/family.js";
import { defineRule } from "../rules/rule.js";
import { bindTools } from "../tools/bind-tools.js";
import { check } from "../verifiers/check.js";
import { changes, onlyChanged, unchanged } from "./only-changed.js";
import { recordChanges } from "./record-changes.js";

// oxlint-disable-next-line typescript/no-explicit-any -- each case edits the world as it likes
type Edit = (state: any) => unknown;
// oxlint-disable-next-line typescript/no-explicit-any -- and reads it likewise
type Read = (final: any, initial: any) => unknown;

const createState = () => ({
  stock: { nails: { count: 10, state: "open" } },
  orders: [{ id: "A", paid: false }],
  log: [{ text: "start" }],
});

/** Plays the agent's first edit, the event, and the agent's second edit. */
async function play(first: Edit, event: Edit, second: Edit, read: Read = changes) {
  let [calls, seen]: [number, unknown] = [0, undefined];
  const family = defineFamily({
    id: "F",
    title: "F",
    difficulty: "easy",
    make: () => ({
      instruction: "Go.",
      events: [{ name: "It happens", when: () => calls > 0, run: event }],
    }),
    check(final, initial) {
      seen = JSON.parse(JSON.stringify(read(final, initial)));
      return [check("Graded", true)];
    },
  });
  const run = (state: unknown) => void [first, second][calls++]?.(state);
  const tool = { name: "act", description: "", inputSchema: { type: "object" }, run };
  const untouched = defineRule<object>({
    id: "untouched",
    name: "Untouched",
    check: (step, { initial }) => (unchanged(step.after, initial).passed ? undefined : "touched"),
  });
  const episode = createEpisode({
    environment: {
      createState,
      bindTools: (state) => bindTools(state, [tool]),
      verifiers: [],
      families: [family],
      rules: [untouched],
    },
    task: { id: "F@0", title: "", instruction: "", difficulty: "", verifierId: "" },
  });
  await episode.callTool("act");
  await episode.callTool("act");
  const { result } = await episode.finish();
  expect(result.error).toBeNull();
  return { seen, violations: result.violations };
}

const idle: Edit = () => {};
const count =
  (by: number): Edit =>
  (state) =>
    (state.stock.nails.count += by);
const mark =
  (as: string): Edit =>
  (state) =>
    (state.stock.nails.state = as);
const COUNT = ["stock", "nails", "count"];
const STATE = ["stock", "nails", "state"];

it("blames an idle agent for nothing, in a check or a rule", async () => {
  const event: Edit = (state) => [count(-3)(state), state.orders.pop(), state.log.push({})];
  const read: Read = (final, initial) => [unchanged(final, initial).passed, initial.orders.length];
  expect(await play(idle, event, idle, read)).toEqual({ seen: [true, 1], violations: [] });
});

it.each<[string, Edit, Edit, Edit, unknown[]]>([
  ["another field", mark("held"), count(-3), idle, [{ path: STATE, from: "open", to: "held" }]],
  ["a number, before", count(5), count(-5), idle, [{ path: COUNT, from: 5, to: 10 }]],
  ["a number, after", idle, count(-3), count(3), [{ path: COUNT, from: 7, to: 10 }]],
  ["a number, put back", count(5), count(-3), count(-5), []],
  [
    "text that is reverted",
    mark("held"),
    mark("open"),
    idle,
    [{ path: STATE, from: "open", to: "held" }],
  ],
  [
    "text that it reverts",
    idle,
    mark("late"),
    mark("open"),
    [{ path: STATE, from: "late", to: "open" }],
  ],
])("still sees what the agent did to %s", async (_, first, event, second, expected) => {
  expect((await play(first, event, second)).seen).toEqual(expected);
});

it("tells the agent's rows from an event's, with or without ids", async () => {
  const add =
    (id: string): Edit =>
    (state) => [state.orders.push({ id }), state.log.push({ text: id })];
  const read: Read = (final, initial) => [
    recordChanges(final, initial, "orders"),
    recordChanges(final, initial, "log"),
    onlyChanged(final, initial, { orders: { added: 2 }, log: { added: 2 } }).passed,
  ];
  expect((await play(add("B"), add("E"), add("C"), read)).seen).toEqual([
    { added: [{ id: "B" }, { id: "C" }], removed: [], changed: [] },
    { added: [{ text: "B" }, { text: "C" }], removed: [], changed: [] },
    true,
  ]);
});

it("follows a row whose place the agent moved", async () => {
  const prepend: Edit = (state) => state.orders.unshift({ id: "B" });
  const pay: Edit = (state) => (state.orders[1].paid = true);
  expect((await play(prepend, pay, idle)).seen).toEqual([{ path: ["orders", 0], to: { id: "B" } }]);
});
