import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

const ENVIRONMENT = `
import { bindTools as bind, check, defineFamily, integer, limitSum, object, onlyChanged } from "@burn0/silo";

export const createState = () => ({ stock: { nails: 10, glue: 4 } });
export const bindTools = (state) => bind(state, [
  { name: "count", description: "Counts.", readOnly: true, inputSchema: object({}), run: (s) => s.stock.nails },
  { name: "order", description: "Orders.", inputSchema: object({ count: integer() }),
    run: (s, { count }) => (s.stock.nails += count) },
]);
export const verifiers = [];

const stocked = (state, nails, wanted) => {
  state.stock.nails = nails;
  return { instruction: "Bring the nails up to " + wanted + ".", params: { wanted } };
};
const make = (state, random) => stocked(state, random.int(1, 5000), random.int(6000, 9000));
const endState = (final, initial, { task }) => [
  check("Filled", final.stock.nails === task.params.wanted),
  check("Contained", onlyChanged(final, initial, { stock: { ids: ["nails"] } })),
];
const graded = (...given) => [
  ...endState(...given),
  limitSum("one-order", { tool: "order", max: 1 }),
];
async function solve({ task, callTool }) {
  const count = Number(/\\d+/.exec(task)) - (await callTool("count", {})).output;
  if (count > 0) await callTool("order", { count });
}
const family = (id, parts) =>
  defineFamily({ id, title: id, difficulty: "easy", make, check: graded, solve, ...parts });
const question = (id, share) => family(id, {
  make(state, random) {
    state.stock.nails = random.chance(share) ? random.int(1, 49999) : random.int(50000, 99999);
    return { instruction: "Are there under 50000 nails?", answerSchema: { type: "boolean" } };
  },
  check: (_, initial, { answer }) => [check("Right", answer === initial.stock.nails < 50000)],
  async solve({ callTool }) {
    const { output } = await callTool("count", {});
    return "I counted " + output + ".\\nAnswer: " + (output < 50000);
  },
});
const numberOf = ({ taskId }) => Number(taskId.split("@")[1]);
let made = 0;

export const families = [
  family("SOUND", {}),
  question("FAIR", 0.5),
  question("SKEWED", 0.95),
  family("UNSOLVED", { solve: (input) => (numberOf(input) % 10 === 7 ? "No." : solve(input)) }),
  family("IDLE", { check: (f, i, context) => context.task.id === "IDLE@23" ? [check("Any", true)] : graded(f, i, context) }),
  family("FEW", { make: (state, random) => { const n = random.int(1, 4); return stocked(state, n, n * 100); } }),
  family("WAIVED", { make: (state, random) => { const n = random.int(1, 4); return stocked(state, n, n * 100); },
    waivers: [{ code: "duplicate_variants", reason: "Four are enough." }] }),
  family("THROWS", { make: (state, random) => (random.chance(0.2) ? random.pick([]) : make(state, random)) }),
  family("DRIFTS", { make: (state) => stocked(state, 1, 100 + made++) }),
  family("LAX", { check: (final, initial) => [check("More", final.stock.nails > initial.stock.nails)] }),
  family("SPINS", { solve(input) { while (numberOf(input) === 4); return solve(input); } }),
];`;

const at = (file) => `.silo/environments/shop/${file}`;
const SWEPT = "SOUND FAIR SKEWED UNSOLVED IDLE FEW WAIVED THROWS DRIFTS LAX".split(" ");

const createShop = (files) =>
  createProject({
    [at("index.ts")]: ENVIRONMENT,
    [at("silo.environment.json")]: {
      name: "shop",
      template: "blank",
      templateVersion: "0.0.0",
      entrypoint: "./index.ts",
      tools: [],
    },
    ...files,
  });

afterAll(removeProjects);

describe("env audit --variants", { timeout: 90_000 }, () => {
  let project, report;
  const errorsAnd = (family, ...warnings) =>
    report.findings.filter(
      (one) => one.family === family && (one.level === "error" || warnings.includes(one.code)),
    );
  const rowOf = (family) => report.families.find((row) => row.family === family);
  beforeAll(async () => {
    project = createShop({
      [at("counterexamples/LAX@99.one.json")]: { calls: [{ tool: "order", input: { count: 1 } }] },
    });
    const tasks = SWEPT.map((id) => `--task ${id}`).join(" ");
    report = (await project.silo(`env audit --variants 40 ${tasks} --json`)).json;
  }, 90_000);

  it("passes a sound family and a fair question, and probes three variants of each", () => {
    expect(report.findings.filter(({ family }) => ["SOUND", "FAIR"].includes(family))).toEqual([]);
    const { probed, ...row } = rowOf("SOUND");
    expect(row).toMatchObject({ checked: 40, solved: 40, passedDoingNothing: 0, duplicates: 0 });
    expect(probed).toHaveLength(3);
    expect(report.tasks.find(({ taskId }) => taskId === probed[0]).tried).toBeGreaterThan(10);
  });

  it("names the first variant that is not solved or is passed idly, and counts the rest", () => {
    expect(errorsAnd("UNSOLVED")).toMatchObject([
      { code: "solution_fails", taskId: "UNSOLVED@7", variants: 4, runId: expect.any(String) },
    ]);
    expect(errorsAnd("IDLE")).toMatchObject([
      { code: "passes_doing_nothing", taskId: "IDLE@23", variants: 1 },
    ]);
    expect(report.ok).toBe(false);
  });

  it("reports duplicates, unless the family waives them", () => {
    expect(errorsAnd("FEW", "duplicate_variants")).toMatchObject([{ variants: 36 }]);
    expect(errorsAnd("WAIVED", "duplicate_variants")).toEqual([]);
    expect(report.waived).toMatchObject([{ family: "WAIVED", reason: "Four are enough." }]);
  });

  it("reports an answer that is nearly always the same, however it is worded", () => {
    const [finding] = errorsAnd("SKEWED", "guessing_pays");
    expect(finding.message).toContain("Answer: true");
    expect(rowOf("SKEWED").bestGuess).toBeGreaterThan(0.8);
  });

  it("goes on after a make that throws, and stops at one that is not deterministic", () => {
    const [thrown] = errorsAnd("THROWS");
    expect(thrown.code).toBe("variant_failed");
    expect(thrown.variants + rowOf("THROWS").solved).toBe(40);
    expect(errorsAnd("DRIFTS")).toMatchObject([{ code: "variant_not_deterministic" }]);
    expect(rowOf("DRIFTS")).toMatchObject({ checked: 1, probed: [] });
  });

  it("reports a hole once for its family, with a variant that reproduces it", async () => {
    const found = errorsAnd("LAX");
    expect(found).toMatchObject([
      { code: "passes_wrong_value", variants: 3 },
      { code: "counterexample_passes", taskId: "LAX@99" },
    ]);
    const { stdout, status } = await project.silo(`env audit --task ${found[0].taskId}`);
    expect(stdout).toContain(found[0].message);
    expect(stdout).toContain(`Reproduce: npx @burn0/silo env audit --task ${found[0].taskId} `);
    expect(status).toBe(1);
  });

  it("blames a variant whose solution hangs", async () => {
    const { json } = await project.silo("env audit --task SPINS --timeout-ms 1500 --json");
    expect(json.findings).toMatchObject([{ code: "solution_fails", taskId: "SPINS@4" }]);
    expect(json.families).toMatchObject([{ checked: 5, solved: 4 }]);
  });
});

describe("a counterexample for a variant", { timeout: 90_000 }, () => {
  const ORDER_ONE = { calls: [{ tool: "order", input: { count: 1 } }] };
  const shopWith = (...names) =>
    createShop({
      [at("index.ts")]: `${ENVIRONMENT}
        families.splice(0, Infinity, ...families.filter(({ id }) => ["SOUND", "LAX"].includes(id)));
        families.push(family("UNMADE", { make: (state, random) => random.pick([]) }));`,
      ...Object.fromEntries(names.map((name) => [at(`counterexamples/${name}.json`), ORDER_ONE])),
    });

  it("is played by an audit that names no family, which probes no variant", async () => {
    const shop = shopWith("SOUND@17.short", "LAX@17.short", "UNMADE@17.short");
    const { json } = await shop.silo("env audit --json");
    expect(json.tasks).toMatchObject([
      { taskId: "SOUND@17", tried: 1, caught: 1, solutionReward: 1 },
      { taskId: "LAX@17", tried: 1, caught: 0 },
    ]);
    expect(json.findings).toMatchObject([
      { code: "counterexample_passes", taskId: "LAX@17", family: "LAX" },
      { code: "counterexample_broken", taskId: "UNMADE@17" },
    ]);
    expect(json.families).toBeUndefined();
  });

  it("is accepted by env validate, unless its name is no variant's", async () => {
    const shop = shopWith("LAX.a", "LAX@017.a", "LAX@17.a", "SOUMD@4.a");
    const { json } = await shop.silo("env validate --json");
    const about = json.findings.filter(({ message }) => message.startsWith("counterexamples/"));
    expect(about.map(({ message }) => message)).toEqual([
      expect.stringMatching(/LAX\.a.*counterexamples\/LAX@0\.<name>/),
      expect.stringMatching(/LAX@017.*counterexamples\/LAX@17\.<name>/),
      expect.stringContaining('Did you mean "SOUND@4"?'),
    ]);
  });
});
