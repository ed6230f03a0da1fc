import { inspect } from "node:util";
import fc from "fast-check";
import jsonPatch from "fast-json-patch";
import { describe, expect, it } from "vitest";
import { applyPatch, check, createEpisode, fastGlobals, toolError } from "../index.js";
import { DEFAULT_LIMITS } from "../limits.js";
import { editSeed, sharedSeed } from "../tasks/task-seed.js";
import { openEpisode, task } from "../testing/open-episode.js";
import { createSeed } from "./seed.js";

const isObject = (value) => typeof value === "object" && value !== null;
const put = (target, key, value) =>
  Object.defineProperty(target, key, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });

function containers(root) {
  const seen = new Set([root]);
  for (const object of seen)
    for (const child of Object.values(object)) if (isObject(child)) seen.add(child);
  return [...seen];
}

/** Follows a few keys down, so that most of the world stays unread. */
function pick(state, route) {
  let at = state;
  for (const turn of route) {
    const copy = JSON.parse(JSON.stringify(at));
    const keys = Object.keys(copy).filter((key) => isObject(copy[key]));
    if (keys.length > 0) at = at[keys[turn % keys.length]];
  }
  return at;
}

function store(target, key, index, value) {
  if (Array.isArray(target)) target.splice(index % (target.length + 1), 0, value);
  else if (key === "__proto__") put(target, key, value);
  else target[key] = value;
}

const byJson = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));

const steps = {
  store: ({ target, key, index, fresh }) => store(target, key, index, fresh),
  storeThenChange({ target, key, index, fresh }) {
    const mine = { id: `N${index}`, list: [] };
    store(target, key, index, mine);
    mine.list.push(fresh);
    return Object.values(target).includes(mine);
  },
  alias({ target, other, key, index }) {
    if (!containers(other).includes(target)) store(target, key, index, other);
  },
  wrap({ target, other, key, index }) {
    if (!containers(other).includes(target)) store(target, key, index, { inner: [other] });
  },
  move({ target, other, key, index }) {
    const name = Object.keys(other)[0];
    if (name === undefined) return;
    const value = other[name];
    if (isObject(value) && containers(value).includes(target)) return;
    if (Array.isArray(other)) other.shift();
    else delete other[name];
    store(target, key, index, value);
  },
  remove: ({ target, key, index }) =>
    Array.isArray(target) ? target.splice(index % 3, 1) : delete target[key],
  rebuild({ target, index }) {
    for (const [key, value] of Object.entries(target)) {
      if (Array.isArray(value)) target[key] = value.filter((_, at) => at % 3 !== index % 3);
      else if (isObject(value)) target[key] = { ...value };
    }
  },
  readd({ target, index }) {
    const keys = Object.keys(target);
    if (Array.isArray(target) || keys.length === 0) return;
    const key = keys[index % keys.length];
    const value = target[key];
    delete target[key];
    put(target, key, value);
  },
  reorder({ target }) {
    for (const [key, value] of Object.entries(target)) {
      if (!isObject(value) || Array.isArray(value)) continue;
      put(target, key, Object.fromEntries(Object.entries(value).reverse()));
    }
  },
  push: ({ target, fresh }) => Array.isArray(target) && target.push(fresh),
  pop: ({ target }) => Array.isArray(target) && target.pop(),
  scan({ target, index }) {
    if (!Array.isArray(target)) return;
    const names = ["filter", "map", "find", "findIndex", "some", "every", "forEach"];
    return names.map((name) => {
      const seen = [];
      const found = target[name]((item, at, array) => {
        seen.push([at, array === target, item === target[at]]);
        if (at === 0 && name === names[index]) target.pop();
        if (at === 0 && name === names[index + 1]) target.push(index);
        return isObject(item) !== (name === "every");
      });
      return JSON.stringify([found, seen]);
    });
  },
  sort: ({ target }) => Array.isArray(target) && target.sort(byJson) === target,
  reverse: ({ target }) => Array.isArray(target) && target.reverse().length,
  truncate: ({ target, index }) =>
    Array.isArray(target) && (target.length = Math.min(target.length, index % 2)),
  clone: ({ target, other, key, index }) =>
    store(target, key, index, structuredClone({ other }).other),
  identity: ({ target, other }) => [target === other, Object.values(target).indexOf(other)],
  read: ({ target, key }) => [
    key in target,
    Object.hasOwn(target, key),
    Object.keys(target),
    { ...target },
  ],
  fast: ({ target }) => [
    fastGlobals.keys(target),
    fastGlobals.entries(target),
    fastGlobals.values(target).every((value, at) => value === Object.values(target)[at]),
  ],
};

function runCall(state, call) {
  const outputs = call.steps.map((step) => {
    const [target, other] = [pick(state, step.route), pick(state, step.otherRoute)];
    const fresh = JSON.parse(JSON.stringify(step.value));
    return JSON.stringify(steps[step.name]({ ...step, target, other, fresh })) ?? null;
  });
  if (call.fails) throw toolError("conflict", JSON.stringify(outputs));
  return outputs;
}

function programs(keys) {
  const key = fc.constantFrom(...keys);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.integer({ min: 0, max: 3 }), fc.constantFrom("x", null, true)),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
    ),
  }));
  const route = fc.array(fc.nat(5), { maxLength: 3 });
  const name = fc.constantFrom(...Object.keys(steps));
  const step = fc.record({ name, key, index: fc.nat(5), route, otherRoute: route, value });
  const fails = fc.nat(4).map((roll) => roll === 0);
  const calls = fc.array(fc.record({ steps: fc.array(step, { maxLength: 5 }), fails }), {
    maxLength: 8,
  });
  const seed = fc.tuple(value, value, value, fc.boolean()).map(([a, b, c, hasAliases]) => {
    const shared = { id: "S", c };
    const all = { rows: [{ id: "A", a }, shared, { id: "B" }], byId: { A: { b }, S: shared }, a };
    return hasAliases ? all : stored(all);
  });
  return fc.tuple(seed, calls);
}

/** A world's JSON, with a number for each object that stands in a second place. */
function withIdentities(world) {
  const seen = [];
  return JSON.stringify(world, (_, item) => {
    if (!isObject(item)) return item;
    return seen.includes(item) ? `#${seen.indexOf(item)}` : seen.push(item) && item;
  });
}

const stored = (value) => JSON.parse(JSON.stringify(value));

const KEYS = ["a", "b", "id", "2", "1", "a/b~", ""];

describe("the world engine", () => {
  it("behaves as a plain deep copy does under random programs", async () => {
    const property = fc.asyncProperty(
      programs([...KEYS, "__proto__", "constructor"]),
      async ([seed, calls]) => {
        let plain = structuredClone(seed);
        const patched = JSON.parse(JSON.stringify(seed));
        const { episode, events } = openEpisode(seed, { run: runCall });
        for (const call of calls) {
          const before = structuredClone(plain);
          let expected;
          try {
            expected = runCall(plain, call);
          } catch (error) {
            expected = { code: "conflict", message: error.message };
            plain = before;
          }
          expect((await episode.callTool("run", call)).output).toEqual(expected);
          expect(JSON.stringify(episode.world())).toBe(JSON.stringify(plain));
          applyPatch(patched, events.at(-1).patch);
          expect(JSON.stringify(patched)).toBe(JSON.stringify(plain));
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  it("records patches that fast-json-patch turns into the final world", async () => {
    const property = fc.asyncProperty(programs(KEYS), async ([seed, calls]) => {
      const { episode, events, environment } = openEpisode(seed, { run: runCall });
      for (const call of calls) await episode.callTool("run", call);
      const history = [...events];
      const { statePatch } = await episode.finish();
      const apply = (patch) =>
        jsonPatch.applyPatch(JSON.parse(JSON.stringify(seed)), structuredClone(patch), true)
          .newDocument;
      const patched = apply(events.flatMap((event) => event.patch ?? []));
      expect(JSON.stringify(patched)).toBe(JSON.stringify(episode.world()));
      expect(apply(statePatch)).toEqual(episode.world());
      expect(createEpisode({ environment, task, history }).world()).toEqual(episode.world());
    });
    await fc.assert(property, { seed: 2, numRuns: 1000 });
  });

  it("ends a resumed episode as one that never stopped, and rebuilds it from stored JSON", async () => {
    const stops = fc.array(fc.boolean(), { minLength: 8, maxLength: 8 });
    const property = fc.asyncProperty(
      programs([...KEYS, "__proto__"]),
      stops,
      async ([seed, calls], stopsBefore) => {
        const verify = (final, initial) => [
          check(
            "worlds",
            true,
            [final, initial].map((world) => withIdentities(structuredClone(world))).join(),
          ),
        ];
        const live = openEpisode(seed, { run: runCall }, { verify });
        const { episode: first, events } = openEpisode(seed, { run: runCall }, { verify });
        let episode = first;
        const reopen = (history, start) =>
          createEpisode({
            environment: live.environment,
            task,
            seed: start,
            history: stored(history),
            onEvent: (event) => events.push(event),
          });
        for (const [at, call] of calls.entries()) {
          if (stopsBefore[at]) episode = reopen(events, at % 2 ? seed : stored(seed));
          const expected = await live.episode.callTool("run", call);
          expect(await episode.callTool("run", call)).toEqual(expected);
        }
        const rebuilt = [events, live.events].map((history) => reopen(history, stored(seed)));
        const { result } = await live.episode.finish();
        for (const other of [episode, ...rebuilt]) {
          expect(JSON.stringify(other.world())).toBe(JSON.stringify(live.episode.world()));
          expect((await other.finish()).result).toEqual(result);
        }
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 1000 });
  });

  it("plays a seed that has edits above it exactly as the same data in plain form", async () => {
    const property = fc.asyncProperty(programs([...KEYS, "__proto__"]), async ([data, calls]) => {
      let seed = sharedSeed(createSeed(stored(data)));
      const plain = stored(data);
      for (const { steps: all } of calls.slice(0, 2)) {
        // An edit that leaves an object in two places gives a seed that is plain anyway.
        const call = { steps: all.filter(({ name }) => name !== "alias" && name !== "wrap") };
        seed = editSeed(seed, (state) => runCall(state, call), DEFAULT_LIMITS);
        runCall(plain, call);
      }
      const verify = (final, initial, { steps: taken }) => {
        const worlds = [final, initial, ...taken.map(({ after }) => after)];
        return [
          check(
            "worlds",
            true,
            worlds.map((one) => withIdentities(structuredClone(one))),
          ),
        ];
      };
      const verifier = { id: "V", name: "v", check: verify };
      const play = async (start) => {
        const setup = { task, seed: start, verifier, events: [] };
        const { episode, events } = openEpisode({}, { run: runCall }, { setup });
        for (const call of calls.slice(2)) await episode.callTool("run", call);
        const untimed = (key, value) => (key === "at" || key === "durationMs" ? 0 : value);
        return JSON.stringify([await episode.finish(), events], untimed);
      };
      expect(await play(seed)).toBe(await play(sharedSeed(createSeed(plain))));
      expect(JSON.stringify(seed.world)).toBe(JSON.stringify(plain));
    });
    await fc.assert(property, { seed: 4, numRuns: 300 });
  });

  it("keeps one object for a scanned row, wherever it goes, and writes through it", async () => {
    const seed = { rows: [1, 2, 3].map((id) => ({ id, inner: {} })), byId: {} };
    let found;
    const { episode, events } = openEpisode(seed, {
      scan: ({ rows }) => void (found = rows.filter(({ id }) => id > 0)),
      share({ byId }) {
        byId.inner = found[0].inner;
        byId.two = found[1];
      },
      move({ rows, byId }) {
        rows.shift();
        found[2].seen = true;
        return [byId.two === rows[0], rows.indexOf(found[2]), rows.includes(found[0])];
      },
    });
    await episode.callTool("scan");
    await episode.callTool("share");
    expect(events.at(-1).aliases).toEqual({
      "/rows/0/inner": "/byId/inner",
      "/rows/1": "/byId/two",
    });
    expect((await episode.callTool("move")).output).toEqual([true, 1, false]);
    expect(episode.world().rows).toEqual([
      { id: 2, inner: {} },
      { id: 3, inner: {}, seen: true },
    ]);
  });

  it("marks a change of key order, which no diff or summary counts", async () => {
    const run = ({ rows }) => void (rows[0] = { b: 2, a: 1 });
    const { episode, events } = openEpisode({ rows: [{ a: 1, b: 2 }] }, { run });
    await episode.callTool("run");
    expect(events.at(-1).patch).toEqual([
      { op: "remove", path: "/rows/0/a", reorder: true },
      { op: "add", path: "/rows/0/a", reorder: true, value: 1 },
    ]);
    const { statePatch, stateDiff } = await episode.finish();
    expect([statePatch, stateDiff]).toEqual([[], { scalars: [], collections: {} }]);
  });

  it("rebuilds a trace that names no aliases place by place", async () => {
    const ticket = { n: 0 };
    const seed = { tickets: { A: ticket }, inbox: [ticket] };
    const { episode, events, environment } = openEpisode(seed, {
      run: (state) => void ((state.inbox[0] = { n: 1 }), (state.tickets.A.n = 2)),
    });
    await episode.callTool("run");
    expect(events.map(({ aliases }) => aliases)).toEqual([
      { "/inbox/0": "/tickets/A" },
      undefined,
      { "/inbox/0": null },
    ]);
    const history = events.map((event) => ({ ...event, aliases: undefined }));
    expect(createEpisode({ environment, task, history }).world()).toEqual({
      tickets: { A: { n: 2 } },
      inbox: [{ n: 1 }],
    });
  });

  it.each([
    [new Date(0), "state.rows[0].at is an instance of Date"],
    [{ deep: [new Map()] }, "state.rows[0].at.deep[0] is an instance of Map"],
    [NaN, "state.rows[0].at is NaN"],
    [() => 1, "state.rows[0].at is a function"],
  ])("refuses %o by its path, in a call and in the seed", async (value, message) => {
    const { episode } = openEpisode(
      { rows: [{}] },
      { set: (state) => void (state.rows[0].at = value) },
    );
    expect((await episode.callTool("set")).output.message).toContain(message);
    expect(episode.world()).toEqual({ rows: [{}] });
    expect(() => openEpisode({ rows: [{ at: value }] })).toThrow(message);
  });

  it("refuses a cycle and carries on", async () => {
    const { episode } = openEpisode(
      { a: {} },
      { loop: (state) => void (state.a.self = state.a), get: (state) => state },
    );
    expect((await episode.callTool("loop")).output.message).toContain("circular");
    expect((await episode.callTool("get")).output).toEqual({ a: {} });
  });

  it("counts undefined as absent", async () => {
    const { episode, events } = openEpisode(
      { a: 1, b: undefined },
      {
        clear(state) {
          state.a = undefined;
          state.c = { d: undefined };
        },
      },
    );
    await episode.callTool("clear");
    expect(episode.world()).toStrictEqual({ c: {} });
    expect(events.at(-1).patch).toEqual([
      { op: "add", path: "/c", value: {} },
      { op: "remove", path: "/a" },
    ]);
  });

  it("patches only the rows that a filter dropped", async () => {
    const rows = Array.from({ length: 50 }, (_, id) => ({ id }));
    const { episode, events } = openEpisode(
      { rows },
      {
        drop: (state) => void (state.rows = state.rows.filter(({ id }) => id !== 3 && id !== 40)),
      },
    );
    await episode.callTool("drop");
    expect(events.at(-1).patch).toEqual([
      { op: "remove", path: "/rows/3" },
      { op: "remove", path: "/rows/39" },
    ]);
  });

  it("lets tools and verifiers freeze it, and still freezes their own objects", async () => {
    const original = Object.freeze;
    const deepFreeze = (value) => {
      for (const child of Object.values(value)) if (isObject(child)) deepFreeze(child);
      return Object.freeze(value);
    };
    const view = (state) => {
      const copy = deepFreeze({ ...Object.seal(state) });
      return [copy, Object.isFrozen(copy)];
    };
    const verify = (final) => [check("read", deepFreeze(final).a[0].b === 1)];
    const { episode } = openEpisode({ a: [{ b: 1 }] }, { view }, { verify });
    expect(await episode.callTool("view")).toEqual({ output: [{ a: [{ b: 1 }] }, true] });
    expect((await episode.finish()).result.passed).toBe(true);
    expect(Object.freeze).toBe(original);
  });

  it("prints as its data", async () => {
    const { episode } = openEpisode(
      { a: [{ b: 1 }] },
      { show: (state) => inspect({ a: state.a }, { depth: 5, breakLength: 80, compact: 5 }) },
    );
    expect((await episode.callTool("show")).output).toBe("{ a: [ { b: 1 } ] }");
  });

  it("lets a verifier sort and clone both worlds without changing them", async () => {
    const original = structuredClone;
    const verify = (final, initial) => [
      check(
        "sorted",
        final.list.sort((a, b) => a - b).join() === structuredClone(initial.list.reverse()).join(),
      ),
    ];
    const { episode } = openEpisode({ list: [2, 1] }, {}, { verify });
    expect((await episode.finish()).result.passed).toBe(true);
    expect(episode.world()).toEqual({ list: [2, 1] });
    expect(structuredClone).toBe(original);
  });
});
