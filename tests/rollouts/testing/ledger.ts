import fs from "node:fs";
import { compileEnvironment, compileModule, openEnvironment } from "@burn0/silo-project";
import { createPool, readTrace } from "@burn0/silo-runner";
import { createProject } from "../../testing/project.js";

const HOME = ".silo/environments/ledger";

// Its createState does not clone, on purpose.
const ENVIRONMENT = `
import { bindTools as bind, check, defineRule } from "@burn0/silo";
const data = { invoices: {} };
const tool = (name, run) => ({ name, description: name, inputSchema: { type: "object" }, run });
const tools = [
  tool("add", (state) => {
    const id = "INV-" + (Object.keys(state.invoices).length + 1);
    return (state.invoices[id] = { id });
  }),
  tool("spin", (state) => { state.invoices.torn = {}; for (;;); }),
  tool("hang", (state) => { state.invoices.torn = {}; return new Promise(() => {}); }),
  tool("exit", () => process.exit(3)),
  tool("bug", (state) => state.missing.field),
];
const rule = (id, check) => defineRule({ id, name: id, check });
export const createState = () => data;
export const bindTools = (state) => bind(state, tools);
export const verifiers = [{
  id: "V", taskId: "T", name: "One invoice",
  check(final, _, { agentOutput }) {
    if (agentOutput === "spin the verifier") for (;;);
    if (agentOutput === "hang the verifier") return new Promise(() => {});
    if (agentOutput === "spin a rule") return [check("any", true), rule("fine", () => {}), rule("loops", () => { for (;;); })];
    return [check("one invoice", Object.keys(final.invoices).length === 1)];
  },
}];
`;

const task = { id: "T", title: "Add", instruction: "Add.", difficulty: "easy", verifierId: "V" };

/** An agent's file. Its body has `callTool`, `trial`, `sleep`, `work`, `mark` and `marks`. */
export const agentSource = (body, top = "") => `
import fs from "node:fs";
import { execSync, spawn } from "node:child_process";
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const work = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
const mark = (text) => fs.appendFileSync("marks", text + "\\n");
const marks = () => fs.readFileSync("marks", "utf8").split("\\n");
${top}
export default async ({ callTool, trial }) => { ${body} };
`;

/** A project with one task, which passes once exactly one invoice has been added. */
export function createLedger(body, top = "", environmentEnd = "") {
  const project = createProject({
    [`${HOME}/silo.environment.json`]: {
      name: "ledger",
      template: "blank",
      templateVersion: "1",
      entrypoint: "./index.ts",
      tools: [],
    },
    [`${HOME}/index.ts`]: ENVIRONMENT + environmentEnd,
    [`${HOME}/tasks/T.json`]: task,
    "silo.agent.ts": agentSource(body, top),
    marks: "",
  });

  async function plan(config = {}) {
    const root = project.dir;
    const module = await compileModule(root, project.path("silo.agent.ts"));
    return {
      root,
      environment: await compileEnvironment(openEnvironment(root, "ledger")),
      task,
      agent: { module, label: "silo.agent.ts", hash: module.hash },
      config: { maxToolCalls: 100, timeoutMs: 60_000, isolation: "worker", ...config },
    };
  }

  /** Hands `use` a pool of one worker, so that rollouts are sure to share it. */
  async function withPool(use, config = {}) {
    const [planned, pool] = [await plan(config), createPool({ cwd: project.dir, workers: 1 })];
    try {
      return await use((trial = 0, more = {}) =>
        pool.run({ plan: { ...planned, ...more }, trial }),
      );
    } finally {
      await pool.close();
    }
  }

  const runIds = () =>
    project.exists(".silo/runs")
      ? fs.readdirSync(project.path(".silo/runs")).filter((name) => name.startsWith("run_"))
      : [];
  return {
    ...project,
    withPool,
    runIds,
    together: (count, config = {}) =>
      withPool(
        (run) => Promise.all(Array.from({ length: count }, (_, trial) => run(trial))),
        config,
      ),
    marks: () => project.read("marks").split("\n").filter(Boolean),
    events: (runId = runIds()[0]) => readTrace(project.path(".silo/runs", runId)).events,
  };
}

export const reasons = (runs) => runs.map(({ result }) => result.terminationReason);
