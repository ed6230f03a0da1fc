import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  INDEX,
  REPOSITORY,
  shop,
  state,
  task,
  tool,
  tools,
  verifier,
  verifiers,
} from "./testing/shop.js";

type Case = [
  name: string,
  files: Record<string, string | null>,
  code: string,
  message: string | RegExp,
];

const COUNTS = { data: 1, tasks: 1, tools: 1, verifiers: 1 };
const V1 = verifier("V1", "T1");
const matching = (message: string | RegExp) =>
  typeof message === "string" ? message : expect.stringMatching(message);

it("finds nothing in a sound environment", async () => {
  expect(await shop().validate()).toEqual({
    environment: "shop",
    ok: true,
    findings: [],
    counts: COUNTS,
  });
});

it("finds nothing in the blank template", async () => {
  const project = shop();
  rmSync(project.dir, { recursive: true });
  cpSync(join(REPOSITORY, "templates/blank/environment"), project.dir, { recursive: true });
  expect(await project.validate()).toMatchObject({
    findings: [],
    counts: { data: 0, tasks: 0, tools: 0, verifiers: 0 },
  });
});

it("reports an unknown environment", async () => {
  expect(await shop().validate({ name: "shoq" })).toMatchObject({
    environment: "shoq",
    ok: false,
    findings: [
      { code: "environment_not_found", message: `No environment "shoq". Did you mean "shop"?` },
    ],
  });
});

it.each<Case>([
  [
    "a second verifier for a task",
    { "verifiers/index.ts": verifiers(V1, verifier("V2", "T1")) },
    "verifier_task_mismatch",
    `Verifier "V2" claims task "T1", but that task is graded by "V1".`,
  ],
  [
    "a verifier for no task",
    { "tasks/T1.json": null },
    "verifier_task_mismatch",
    `Verifier "V1" claims task "T1", but that task does not exist.`,
  ],
  [
    "a task with no verifier",
    { "tasks/T2.json": task("T2", "V2") },
    "task_verifier_missing",
    /^Task "T2" names verifier "V2", which nothing provides\./,
  ],
  [
    "an incomplete task",
    { "tasks/T1.json": `{"id": "T1"}` },
    "task_invalid",
    /^tasks.T1\.json: "instruction" is missing/,
  ],
  ["a task that is not JSON", { "tasks/T1.json": "{" }, "invalid_json", /T1\.json/],
  ["a broken manifest", { "silo.environment.json": "[]" }, "manifest_invalid", /JSON object/],
  [
    "a repeated key in imported data",
    { "data/items.json": `[{"id": "A", "id": "B"}]` },
    "invalid_json",
    /items\.json/,
  ],
  [
    "a broken dataset that is not imported",
    { "data/x.json": "[1,]", "notes.ts": `export const file = "data/x.json";` },
    "invalid_json",
    /x\.json/,
  ],
  [
    "two rows with one id",
    { "data/items.json": `[{"id": "A"}, {"id": "B"}, {"id": "A"}]` },
    "duplicate_id",
    `Rows 1 and 3 of data/items.json share the id "A".`,
  ],
  [
    "two rows with one numeric id",
    { "data/items.json": `[{"id": 7}, {"id": 7}, {"id": 7}]` },
    "duplicate_id",
    `Rows 1 and 2 of data/items.json share the id "7". 1 more row repeats an id.`,
  ],
  [
    "an id repeated by code",
    { "state.ts": state("list: [...items, items[0]]") },
    "duplicate_id",
    `Rows 1 and 3 of "list" in the state share the id "A".`,
  ],
  [
    "a repeated tool",
    { "tools/index.ts": tools(tool("count"), tool("count")) },
    "duplicate_tool",
    /"count"/,
  ],
  [
    "a repeated verifier",
    { "verifiers/index.ts": verifiers(V1, V1) },
    "duplicate_verifier",
    /"V1"/,
  ],
  [
    "an unusable schema",
    {
      "tools/index.ts": tools(
        tool("count", "{ type: 'object', properties: { n: { type: 'int' } } }"),
      ),
    },
    "invalid_schema",
    /tool "count"/,
  ],
  [
    "a bindTools that returns no tools",
    { "index.ts": INDEX.replace("bind(state, tools)", "tools") },
    "invalid_tools",
    /must return a list/,
  ],
  [
    "state that is not JSON",
    { "state.ts": state("deep: { seen: new Map() }") },
    "invalid_state",
    /deep\.seen/,
  ],
  [
    "a createState that throws",
    { "state.ts": state("n: (null as any).n") },
    "invalid_state",
    /\(at state\.ts:5:\d+\)/,
  ],
  [
    "the clock in createState",
    { "state.ts": state("now: new Date().toISOString().slice(0, 2)") },
    "state_not_deterministic",
    /calls new Date\(\) \(at state\.ts:5:6\)/,
  ],
  [
    "Date.now in createState",
    { "state.ts": state("late: Date.now() > 0") },
    "state_not_deterministic",
    /calls Date\.now\(\)/,
  ],
  [
    "Math.random in createState",
    { "state.ts": state("n: Math.floor(Math.random())") },
    "state_not_deterministic",
    /calls Math\.random\(\)/,
  ],
  [
    "the clock read while loading",
    { "state.ts": state("year", "const year = new Date().getFullYear();") },
    "state_not_deterministic",
    /differ at state\.year.*state\.ts:3:14/,
  ],
  [
    "a random UUID",
    { "state.ts": state("key: crypto.randomUUID()") },
    "state_not_deterministic",
    /differ at state\.key/,
  ],
  [
    "a verifier that throws",
    { "verifiers/index.ts": verifiers(verifier("V1", "T1", "[check('x', (null as any).a)]")) },
    "verifier_failed",
    /Task "T1".*\(at verifiers.index\.ts:2:\d+\)/,
  ],
  [
    "a verifier with no checks",
    { "verifiers/index.ts": verifiers(verifier("V1", "T1", "[]")) },
    "verifier_failed",
    /Task "T1"/,
  ],
  [
    "a throw while loading",
    { "index.ts": `${INDEX}throw new Error("boom");` },
    "environment_load_failed",
    /boom \(at index\.ts:6:7\)/,
  ],
  [
    "a missing export",
    { "index.ts": "export const verifiers = [];" },
    "environment_load_failed",
    /createState/,
  ],
  ["a missing entry point", { "index.ts": null }, "environment_load_failed", /no file index\.ts/],
  [
    "an exit while loading",
    { "index.ts": `${INDEX}(globalThis as any).process.exit(3);` },
    "environment_load_failed",
    /code 3/,
  ],
  [
    "an exit in createState",
    { "state.ts": state("n: (globalThis as any).process.exit(3)") },
    "environment_crashed",
    /code 3/,
  ],
])("gives one error for %s", async (_, files, code, message) => {
  const { ok, findings } = await shop(files).validate();
  expect(findings).toEqual([{ level: "error", code, message: matching(message) }]);
  expect(ok).toBe(false);
});

it.each<Case>([
  [
    "a tool file that nothing imports",
    { "tools/more.ts": `export const more = ${tool("more")};` },
    "tool_not_registered",
    /^tools\/more\.ts defines tool "more"/,
  ],
  [
    "a tool beside a registered one",
    { "tools/index.ts": `${tools(tool("count"))} export const more = ${tool("more")};` },
    "tool_not_registered",
    /tool "more"/,
  ],
  [
    "an unused file of generated tools",
    { "tools/made.ts": "export const made = [1].map(String);" },
    "tool_not_registered",
    /^tools\/made\.ts is not registered/,
  ],
  [
    "a list that the environment does not import",
    {
      "index.ts": INDEX.replace("./tools/index.js", "./tools/others.js"),
      "tools/others.ts": tools(tool("count")),
    },
    "tool_not_registered",
    /does not import tools\/index\.ts: import that in index\.ts/,
  ],
  [
    "a verifier that is not listed",
    { "verifiers/V2.ts": verifiers(verifier("V2", "T1")) },
    "verifier_not_registered",
    /verifier "V2"/,
  ],
  [
    "a dataset that only a comment names",
    { "data/old.json": "[]", "index.ts": `${INDEX}// import "./data/old.json"` },
    "data_unused",
    /data\/old\.json/,
  ],
  [
    "a stub",
    { "tools/index.ts": `\n// SILO_STUB\n${tools(tool("count"))}` },
    "stub_unfinished",
    /^tools\/index\.ts:2 /,
  ],
  [
    "a solution with no task",
    { "solutions/T01.ts": "export default () => {};" },
    "solution_task_missing",
    /"T01".*Did you mean "T1"/,
  ],
])("passes with one warning for %s", async (_, files, code, message) => {
  const { ok, findings } = await shop(files).validate();
  expect(findings).toEqual([{ level: "warning", code, message: matching(message) }]);
  expect(ok).toBe(true);
});

it.each<[string, Record<string, string>]>([
  [
    "fixed dates",
    {
      "state.ts": state(
        "now: new Date('2026-01-01').toISOString(), is: new Date(0) instanceof Date",
      ),
    },
  ],
  [
    "a clock read that never reaches the world",
    { "state.ts": state("", "export const loadedAt = Date.now();") },
  ],
  [
    "types, tests and comments among the tools",
    {
      "tools/types.ts": `export type A = 1; // ${tool("old")}`,
      "tools/a.test.ts": `export const t = ${tool("fake")};`,
    },
  ],
  [
    "code that solutions share",
    { "solutions/T1.ts": "export default () => {};", "solutions/client.ts": "export const a = 1;" },
  ],
  ["one verifier for two tasks", { "tasks/T2.json": task("T2", "V1") }],
])("has nothing to say about %s", async (_, files) => {
  expect((await shop(files).validate()).findings).toEqual([]);
});

describe("counts", () => {
  it("survive a world that cannot be built", async () => {
    const report = await shop({ "state.ts": state("n: NaN") }).validate();
    expect(report).toMatchObject({ ok: false, counts: COUNTS });
  });

  it("hold the files of an environment that does not load", async () => {
    const { counts, findings } = await shop({
      "tools/index.ts": "export const tools = [;",
    }).validate();
    expect(counts).toEqual({ ...COUNTS, tools: 0, verifiers: 0 });
    expect(new Set(findings.map(({ code }) => code))).toEqual(
      new Set(["typecheck", "environment_load_failed"]),
    );
  });

  it("survive a createState that never returns", async () => {
    const project = shop({ "state.ts": state("n: (() => { while (true); })()") });
    expect(await project.validate({ timeoutMs: 3000 })).toMatchObject({
      findings: [{ code: "timed_out" }],
      counts: COUNTS,
    });
  });
});
