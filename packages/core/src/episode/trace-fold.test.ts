import { expect, it } from "vitest";
import { check } from "../verifiers/check.js";
import { createEpisode } from "./episode.js";
import { foldTrace } from "./trace-fold.js";

const task = { id: "T", title: "", instruction: "", difficulty: "", verifierId: "V", user: {} };
const environment = {
  createState: () => ({}),
  bindTools: () => [],
  verifiers: [{ id: "V", taskId: "T", name: "", check: () => [check("Always", true)] }],
};

it("pairs each call with its result, and numbers the steps apart from the calls", () => {
  const patch = [{ op: "add", path: "/a", value: 1 }];
  const events = [
    { type: "run_start" },
    { type: "tool_call" },
    { type: "message" },
    { type: "tool_result", patch },
    { type: "of_a_later_release" },
    { type: "tool_call" },
  ];
  const folded = foldTrace(events).map((one) => [one.step, one.calls, one.patch, !!one.result]);
  expect(folded).toEqual([
    [undefined, 0, [], false],
    [1, 1, patch, true],
    [2, 1, [], false],
    [undefined, 1, [], false],
    [3, 2, [], false],
  ]);
});

it("carries a simulated user's state over to a resumed episode", async () => {
  const user = (_, { state }) => `Asked ${(state.times = (state.times ?? 0) + 1)} times`;
  const history = [];
  const first = createEpisode({ environment, task, user, onEvent: (event) => history.push(event) });
  await first.say("One");
  await first.say("Two");
  expect(await createEpisode({ environment, task, user, history }).say("Three")).toBe(
    "Asked 3 times",
  );
});
