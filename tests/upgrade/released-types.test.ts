import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { typeCheck } from "../testing/type-check.js";

afterAll(removeProjects);

const core = JSON.stringify(
  fileURLToPath(new URL("../../packages/core/src/index.js", import.meta.url)),
);

const RELEASED = `
import { type Agent, type AgentInput, check, defineVerifier, type VerifierContext } from ${core};

const input: AgentInput = {
  task: "Count.", taskId: "T", trial: 0, policy: undefined, tools: [],
  callTool: async () => ({ output: 1 }),
  signal: new AbortController().signal,
  recordModelStep() {},
};
const agent: Agent = ({ task }) => task;
await agent(input);

declare const task: VerifierContext["task"];
const context: VerifierContext = {
  agentOutput: "1", task, terminationReason: "completed", calls: [], messages: [],
};
const verifier = defineVerifier<{ count: number }>({
  id: "V", taskId: "T", name: "Counts",
  check: (final) => [check("Counted", final.count === 1)],
});
await verifier.check({ count: 1 }, { count: 0 }, context);
`;

const CURRENT = `
import { type Agent, check, defineVerifier, type RolloutInput } from ${core};

export const agent: Agent = async ({ http, vars }: RolloutInput) => vars.name + (await http()).url;
export const verifier = defineVerifier({
  id: "V", name: "Acts",
  check: (_final, _initial, { steps }) => [check("Acted", steps.length > 0)],
});
`;

it("compiles an input and a context that hold only the first release's fields", async () => {
  const files = { "released.mts": RELEASED, "current.mts": CURRENT };
  const compiled = typeCheck(createProject(files).dir, Object.keys(files), ["--skipLibCheck"]);
  await expect(compiled).resolves.toBeUndefined();
});
