import { unexpected } from "./read-clone.mjs";

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** Text beside a call is not a message to the user. */
function turnsOf({ traj }) {
  return traj
    .filter(({ role }) => role === "assistant")
    .flatMap(
      ({ content, tool_calls: calls }) =>
        (calls?.length ? calls : undefined)?.map(({ function: call }) => ({
          tool: call.name,
          input: JSON.parse(call.arguments),
        })) ?? { say: content ?? "" },
    );
}

/** The airports are in no dataset, but a recorded call lists them. */
function airportsIn(conversations) {
  const listing = conversations
    .flatMap(({ traj }) => traj)
    .find(({ role, name }) => role === "tool" && name === "list_all_airports");
  if (!listing) throw unexpected("No recorded conversation lists the airports");
  return JSON.parse(listing.content);
}

function solutionOf({ actions, outputs }) {
  const steps = actions.map(
    ({ tool, input }) => `await agent.callTool(${JSON.stringify(tool)}, ${json(input).trim()});`,
  );
  const reply = outputs.length > 0 ? `The answer: ${outputs.join(" and ")}.` : "That is all.";
  steps.push(`await agent.say?.(${JSON.stringify(reply)});`);
  return `import type { AgentInput } from "@burn0/silo";

export default async function solve(agent: AgentInput) {
  ${steps.join("\n").replaceAll("\n", "\n  ")}
}
`;
}

/** The text of every file that comes from τ-bench, by its path in the environment. */
export function planFiles({ datasets, conversations, licence }) {
  const files = { "policy.md": conversations[0].traj[0].content };
  if (licence) files["LICENSE.tau-bench"] = licence;

  const expected = {};
  const numbers = [...new Set(conversations.map(({ task_id }) => task_id))].sort((a, b) => a - b);
  for (const number of numbers) {
    const trials = conversations
      .filter(({ task_id }) => task_id === number)
      .sort((a, b) => a.trial - b.trial);
    const { instruction: brief, actions, outputs } = trials[0].info.task;
    const digits = String(number).padStart(3, "0");
    const id = `TASK-${digits}`;
    expected[id] = {
      actions: actions.map(({ name, kwargs }) => ({ tool: name, input: kwargs })),
      outputs,
    };
    files[`tasks/${id}.json`] = json({
      id,
      title: `τ-bench airline task ${number}`,
      // The agent must not see the brief, so it gets what the user first said.
      instruction: trials[0].traj[1].content,
      difficulty: "medium",
      verifierId: `VER-${digits}`,
      user: { brief },
    });
    files[`solutions/${id}.ts`] = solutionOf(expected[id]);
    files[`recordings/${id}.json`] = json({ formatVersion: 1, trials: trials.map(turnsOf) });
  }

  const all = { ...datasets, airports: airportsIn(conversations), expected };
  for (const [name, rows] of Object.entries(all)) files[`data/${name}.json`] = json(rows);
  return { files, tasks: numbers.length };
}
