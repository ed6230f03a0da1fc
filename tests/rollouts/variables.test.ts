import { Silo } from "@burn0/silo";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

afterAll(removeProjects);

const HOME = ".silo/environments/probe";

// Each process that loads this environment writes down what it sees.
const project = createProject({
  ".env": "FROM_FILE=file\nPATH=hidden\nSILO_MAX_TOOL_INPUT_BYTES=100\n",
  "inner/.keep": "",
  [`${HOME}/silo.environment.json`]: { name: "probe", entrypoint: "./index.js" },
  [`${HOME}/tasks/T.json`]: { id: "T", title: "T", instruction: "Turn it on.", verifierId: "V" },
  [`${HOME}/solutions/T.js`]: 'export default ({ callTool }) => callTool("turn_on", {});',
});
project.write({
  [`${HOME}/index.js`]: `
import { appendFileSync } from "node:fs";
import { bindTools as bind, check } from "@burn0/silo";
const { FROM_FILE, PATH } = process.env;
const seen = JSON.stringify({ cwd: process.cwd(), FROM_FILE, PATH });
appendFileSync(${JSON.stringify(project.path("seen.jsonl"))}, seen + "\\n");
export const createState = () => ({ on: false });
export const bindTools = (state) => bind(state, [
  { name: "turn_on", description: "Turns it on.", inputSchema: { type: "object" }, run: (state) => (state.on = true) },
]);
export const verifiers = [{ id: "V", taskId: "T", name: "On", check: (final) => [check("on", final.on)] }];`,
});

// Neither the project's root nor the directory of the process that runs this test.
const cwd = project.path("inner");
const silo = Silo.open({ cwd });
const environment = await silo.environments.open("probe");
let runId;
beforeAll(async () => ({ runId } = await environment.run({ task: "T", solution: true })));

async function inViewer(path) {
  const viewer = await silo.view({ port: 0 });
  onTestFinished(() => viewer.close());
  expect((await fetch(new URL(path, viewer.url))).status).toBe(200);
}

it.each([
  ["run", () => environment.run({ task: "T", solution: true })],
  ["eval and its idle pass", () => environment.eval({ solution: true })],
  ["regrade", () => silo.regrade(runId)],
  ["replay", () => silo.runs.replay(runId)],
  ["export", () => silo.export(runId, { format: "rl", out: "rl.jsonl" })],
  ["audit", () => environment.audit()],
  ["validate", () => environment.validate()],
  ["tool list", () => environment.tools.list()],
  ["tool call", () => environment.tools.call("turn_on")],
  ["verifier list", () => environment.verifiers.list()],
  ["the viewer's solution", () => inViewer(`/api/runs/${runId}/solution`)],
  ["the viewer's tools", () => inViewer("/api/environments/probe/tools")],
])(
  "gives an environment .env beneath the real variables, and one directory, in %s",
  async (_, go) => {
    project.write({ "seen.jsonl": "" });
    await go();
    const seen = [...new Set(project.read("seen.jsonl").split("\n").filter(Boolean))];
    expect(seen.map((line) => JSON.parse(line))).toEqual([
      { cwd, FROM_FILE: "file", PATH: process.env.PATH },
    ]);
    expect(process.env.FROM_FILE).toBeUndefined();
  },
);

it("starts an environment's code in the root when the project was opened from no folder", async () => {
  project.write({ "seen.jsonl": "" });
  const opened = await Silo.open({ cwd: project.path("missing") }).environments.open("probe");
  await opened.tools.list();
  expect(project.readJson("seen.jsonl").cwd).toBe(project.dir);
});

it("holds a function agent to the limits in .env, and leaves the caller's variables alone", async () => {
  const agent = async ({ callTool }) => {
    const { output } = await callTool("turn_on", { note: "x".repeat(200) });
    return JSON.stringify(output);
  };
  const run = await environment.run({ task: "T", agent });
  expect(run.agentOutput).toContain("SILO_MAX_TOOL_INPUT_BYTES");
  expect(process.env.SILO_MAX_TOOL_INPUT_BYTES).toBeUndefined();
});
