import { describe, expect, it } from "vitest";
import {
  applyPatch,
  onlyChanged,
  recordChanges,
  sameItems,
  sameJson,
  sameMoney,
  sumMoney,
  toCents,
  unchanged,
} from "../index.js";
import { openEpisode } from "../testing/open-episode.js";

const seed = () => ({
  now: "Monday",
  users: { a: { id: "a", age: 1, name: "Ann" }, b: { id: "b", age: 2, name: "Bo" } },
  rows: [
    { id: "x", n: 1 },
    { id: "y", n: 2 },
    { id: "z", n: 3 },
  ],
  log: ["one", "two"],
});

async function reportOf(run, verify) {
  const { episode } = openEpisode(seed(), { run: (state) => void run(state) }, { verify });
  await episode.callTool("run");
  return episode.finish();
}

function edited(edit) {
  const state = seed();
  edit(state);
  return state;
}

describe("the state diff", () => {
  it.each([
    ["a record's field", (s) => s.users.b.age++, "users", { changed: ["b"] }],
    [
      "a moved record",
      (s) => (s.users.c = s.users.a) && delete s.users.a,
      "users",
      { added: ["c"], removed: ["a"] },
    ],
    ["the first row of a list with ids", (s) => s.rows.shift(), "rows", { removed: ["x"] }],
    [
      "rows that shift and change",
      (s) => s.rows.unshift({ id: "w" }) && s.rows[2].n++,
      "rows",
      { added: ["w"], changed: ["y"] },
    ],
    ["an addition to a list without ids", (s) => s.log.push("three"), "log", { added: ["2"] }],
    [
      "a removal from a list without ids",
      (s) => s.log.shift(),
      "log",
      { changed: ["0"], removed: ["1"] },
    ],
    [
      "a second row with an id already in the list",
      (s) => s.rows.push({ id: "x", n: 9 }),
      "rows",
      { added: ["x"] },
    ],
  ])("lists %s", async (_, edit, name, ids) => {
    const { stateDiff, statePatch } = await reportOf(edit);
    expect(stateDiff.collections).toEqual({
      [name]: { added: [], removed: [], changed: [], ...ids },
    });
    expect(edited((state) => applyPatch(state, statePatch))).toEqual(edited(edit));
  });

  it("lists scalars, and not what was put back", async () => {
    const { stateDiff } = await reportOf((state) => {
      state.now = "Tuesday";
      state.users.a = { ...state.users.a };
    });
    expect(stateDiff).toEqual({
      scalars: [{ field: "now", from: "Monday", to: "Tuesday" }],
      collections: {},
    });
  });

  it("refuses a patch that does not fit", () => {
    expect(() => applyPatch({}, [{ op: "remove", path: "/a/b" }])).toThrow("does not fit");
  });
});

describe("onlyChanged", () => {
  const allowed = { users: { ids: ["a"], fields: ["age"], added: 1 }, rows: { removed: ["x"] } };

  it.each([
    [(s) => s.users.a.age++ && s.rows.shift(), "nothing else changed"],
    [(s) => (s.users.a.name = "Al"), "unexpected: users.a.name changed"],
    [(s) => s.users.b.age++, "unexpected: users.b.age changed"],
    [(s) => Object.assign(s.users, { c: {}, d: {} }), "unexpected: users.d added"],
    [(s) => s.rows.pop(), "unexpected: rows.z removed"],
    [(s) => s.rows[0].n++, "unexpected: rows.x.n changed"],
    [(s) => (s.now = "Friday"), "unexpected: now changed"],
  ])("judges a world and a plain copy alike: %#", async (edit, detail) => {
    const expected = { passed: !detail.startsWith("unexpected"), detail };
    expect(onlyChanged(edited(edit), seed(), allowed)).toEqual(expected);
    const verify = (final, initial) => [
      { label: "", required: true, ...onlyChanged(final, initial, allowed) },
    ];
    expect((await reportOf(edit, verify)).result.checks).toMatchObject([expected]);
  });
});

it("unchanged sees a new order, and ignores what it is told to", () => {
  const reversed = edited((state) => state.rows.reverse());
  expect(unchanged(reversed, seed()).passed).toBe(false);
  expect(unchanged(reversed, seed(), { ignore: ["rows"] }).passed).toBe(true);
});

it("recordChanges gives the rows and fields, and refuses a misspelt collection", () => {
  const final = edited((state) => state.rows.shift() && state.rows[0].n++);
  expect(recordChanges(final, seed(), "rows")).toEqual({
    added: [],
    removed: [{ id: "x", n: 1 }],
    changed: [{ id: "y", before: { id: "y", n: 2 }, after: { id: "y", n: 3 }, fields: ["n"] }],
  });
  expect(() => recordChanges(final, seed(), "rowz")).toThrow('no collection "rowz"');
});

it("sameItems ignores order but not repeats, and sameJson only the order of keys", () => {
  expect(sameItems([{ a: 1, b: 2 }, 5], [5, { b: 2, a: 1 }]).passed).toBe(true);
  expect(sameItems([1, 1], [1, 2])).toEqual({ passed: false, detail: "missing 2; unexpected 1" });
  expect([sameJson({ a: 1, b: 2 }, { b: 2, a: 1 }), sameJson([1, 2], [2, 1])]).toEqual([
    true,
    false,
  ]);
});

it("counts money in whole cents", () => {
  expect([1.005, -1.005, -0.001, 19.99].map(toCents)).toEqual([101, -101, 0, 1999]);
  expect(sumMoney([0.1, 0.2])).toBe(0.3);
  const verdicts = [0.1 + 0.2, 0.31, NaN, undefined].map((amount) => sameMoney(amount, 0.3).passed);
  expect(verdicts).toEqual([true, false, false, false]);
});

it("rounds every tenth of a cent as whole-number arithmetic does", () => {
  const mills = [0, 1e6, 1e11].flatMap((from) => Array.from({ length: 5000 }, (_, n) => from + n));
  expect(mills.filter((n) => toCents(n / 1000) !== Math.floor((n + 5) / 10))).toEqual([]);
});

it("onlyChanged takes numeric ids", () => {
  const initial = { rows: [1, 2, 3].map((id) => ({ id: id * 10, n: 0 })) };
  const final = { rows: [{ id: 10, n: 1 }, initial.rows[1]] };
  const allows = (rows) => onlyChanged(final, initial, { rows }).passed;
  expect([allows({ ids: [10], removed: [30] }), allows({ ids: [20], removed: [30] })]).toEqual([
    true,
    false,
  ]);
});
