import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const environmentSource = (tasks, tools) => `
import { bindTools as bind, check, defineTool, defineVerifier, integer, object, onlyChanged } from "@burn0/silo";

export const createState = () => ({ counters: { first: { count: 0 }, second: { count: 0 } } });

const tools = Array.from({ length: ${tools} }, (_, at) =>
  defineTool({
    name: "add_" + at,
    description: "Add to the first counter.",
    inputSchema: object({ amount: integer("How much") }),
    run: ({ counters }, { amount }) => ({ count: (counters.first.count += amount) }),
  }),
);

export const bindTools = (state) => bind(state, tools);

export const verifiers = Array.from({ length: ${tasks} }, (_, at) =>
  defineVerifier({
    id: "VER-" + at,
    taskId: "TASK-" + at,
    name: "The count is right",
    check: (final, initial) => [
      check("It is right", final.counters.first.count === at + 1),
      check("Nothing else changed", onlyChanged(final, initial, { counters: { ids: ["first"], fields: ["count"] } }).passed),
    ],
  }),
);
`;

const agentSource = (amount) => `
export default async ({ task, callTool }) => {
  await callTool("add_0", { amount: ${amount} });
  return { output: "Done." };
};
`;

/** A project with a tiny world. Each task has a file, a verifier and a solution of its own. */
export function createCounters(cwd, { tasks, tools }) {
  const write = (path, text) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  const folder = ".silo/environments/counters";
  write(`${folder}/silo.environment.json`, '{ "entrypoint": "./index.mjs" }');
  write(`${folder}/index.mjs`, environmentSource(tasks, tools));
  write("silo.agent.mjs", agentSource("Number(/\\d+/.exec(task))"));
  for (let at = 0; at < tasks; at++) {
    const task = { id: `TASK-${at}`, instruction: `Add ${at + 1}.`, verifierId: `VER-${at}` };
    write(`${folder}/tasks/${task.id}.json`, JSON.stringify(task));
    write(`${folder}/solutions/${task.id}.mjs`, agentSource(at + 1));
  }
}
