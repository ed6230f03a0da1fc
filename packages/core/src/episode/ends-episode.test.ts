import { expect, it } from "vitest";
import { bindTools, check, createEpisode, runAgent, toolError } from "../index.js";

async function play(agent) {
  const tool = (name, run, more = {}) => ({
    name,
    description: name,
    inputSchema: {},
    run,
    ...more,
  });
  const handOver = async (_state, { refuse }) => {
    if (refuse) throw toolError("not_allowed", "Nobody is free.");
    return "Handed over";
  };
  const tools = [
    tool("add", (state) => ++state.count),
    tool("hand_over", handOver, { endsEpisode: true }),
  ];
  const grade = (final, _initial, { messages }) => [
    check("graded", true, `${final.count} added, ${messages.length} said`),
  ];
  const environment = {
    createState: () => ({ count: 0 }),
    bindTools: (state) => bindTools(state, tools),
    verifiers: [{ id: "V", taskId: "T", name: "V", check: grade }],
  };
  const task = { id: "T", instruction: "Help", verifierId: "V", user: { script: [] } };
  const { result } = await runAgent(createEpisode({ environment, task }), agent);
  return [result.terminationReason, result.checks[0].detail];
}

it("completes at a tool that ends the episode, and drops what was waiting", async () => {
  let results: Promise<unknown> | undefined;
  const outcome = await play(async ({ callTool, say }) => {
    results = Promise.all(["add", "hand_over", "add"].map((name) => callTool(name)));
    await results;
    await say("One more thing");
    throw new Error("Too late to matter");
  });
  expect(outcome).toEqual(["completed", "1 added, 0 said"]);
  expect(await results).toMatchObject([
    { output: 1 },
    { output: "Handed over" },
    { output: { code: "episode_ended" } },
  ]);
});

it("goes on when that tool refuses", async () => {
  const outcome = await play(async ({ callTool }) => {
    await callTool("hand_over", { refuse: true });
    await callTool("add");
  });
  expect(outcome).toEqual(["completed", "1 added, 0 said"]);
});
