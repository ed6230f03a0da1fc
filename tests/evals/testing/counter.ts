import fs from "node:fs";
import { agentSource } from "../../rollouts/testing/ledger.js";
import { createProject } from "../../testing/project.js";

const HOME = ".silo/environments/counter";

const ENVIRONMENT = `
import { bindTools as bind, check, optional } from "@burn0/silo";
const add = { name: "add", description: "Add one.", inputSchema: { type: "object" }, run: (state) => ++state.count };
export const createState = () => ({ count: 0 });
export const bindTools = (state) => bind(state, [add]);
export const verifiers = ["A", "B"].map((id) => ({
  id, taskId: id, name: id,
  check(final, _, { agentOutput }) {
    if (agentOutput === "break") throw new Error("the verifier broke");
    return [check("the count is one", final.count === 1), optional("not overshot", final.count < 2)];
  },
}));
`;

const task = (id, difficulty, tags) => ({
  id,
  title: `Task ${id}`,
  instruction: "Add one.",
  difficulty,
  verifierId: id,
  tags,
});

/** A project with tasks A and B, which pass after exactly one call of `add`. */
export function createCounter(body = 'await callTool("add", {});') {
  const project = createProject({
    [`${HOME}/silo.environment.json`]: {
      name: "counter",
      template: "blank",
      templateVersion: "1",
      entrypoint: "./index.ts",
      tools: [],
    },
    [`${HOME}/index.ts`]: ENVIRONMENT,
    [`${HOME}/tasks/A.json`]: task("A", "easy", ["smoke"]),
    [`${HOME}/tasks/B.json`]: task("B", "hard", ["money"]),
    "silo.agent.ts": agentSource(body),
    marks: "",
  });
  const list = (folder) =>
    project.exists(`.silo/${folder}`) ? fs.readdirSync(project.path(".silo", folder)).sort() : [];
  return {
    ...project,
    list,
    marks: () => project.read("marks").split("\n").filter(Boolean),
    rowsFile: () => `.silo/evals/${list("evals").at(-1)}/results.jsonl`,
  };
}

/** Passes on even trials. From trial 3 on, it says "waiting" and waits for a file named "go". */
export const WAITS_AT_THREE = `
  mark(trial);
  if (trial >= 3 && !fs.existsSync("go")) console.error("waiting");
  while (trial >= 3 && !fs.existsSync("go")) await sleep(20);
  if (trial % 2 === 0) await callTool("add", {});
`;

export const SIX_IN_TURN = "eval --task A --runs 6 --concurrency 1";
