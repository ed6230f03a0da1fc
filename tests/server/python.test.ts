import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { afterAll, beforeEach, expect, it } from "vitest";
import { createShop, environment, HOME } from "../evals-tools/testing/shop.js";
import { createProject, removeProjects } from "../testing/project.js";
import { succeed } from "../testing/run.js";
import { TOKEN } from "./testing/desk.js";

afterAll(removeProjects);

const hasPython = spawnSync("python3", ["--version"]).status === 0;
beforeEach(({ skip }) => {
  if (!hasPython && !process.env.CI) skip("python3 is not installed");
});

function withExamples() {
  const project = createProject();
  const copy = (name, to) =>
    fs.cpSync(new URL(`../../examples/${name}`, import.meta.url), project.path(to), {
      recursive: true,
    });
  copy("customer", ".silo/environments/customer");
  copy("python", ".");
  return project;
}

it("passes a task with the Python agent, without site packages", async () => {
  const args = ["run", "--task", "TASK-001", "--json", "--agent-cmd", "python3 -S agent.py"];
  expect((await withExamples().silo(args)).json).toMatchObject({ passed: true, toolCalls: 1 });
});

it("collects rewards with the Python trainer", async () => {
  const project = withExamples();
  const env = { ...process.env, SILO_SERVE_TOKEN: TOKEN };
  const [url] = await project.spawn("serve --port 0", { env }).waitFor(/http:\/\/[\d.]+:\d+/);
  const { stdout } = await succeed("python3", ["-S", "trainer.py", url], { cwd: project.dir, env });
  expect(JSON.parse(stdout)).toEqual([1, 1, 1, 1]);
});

/** Finds and calls the tools as TRL's trainer does. */
const AS_TRL = `
import inspect, json, os, sys
from silo_trl import SiloEnvironment
env = SiloEnvironment(sys.argv[1], os.environ["SILO_SERVE_TOKEN"])
tools = {method.__name__: method for name, method in inspect.getmembers(env, inspect.ismethod) if name[0] != "_"}
prompt = env.reset(prompt=[], task_id="T1")
try:
    tools["sell"](from_=7)
except Exception as error:
    refusal = str(error)
sold = tools["sell"](from_="A")
rewards = [env.get_reward()]
env.reset(seed=0)
env.reset(seed=0)
rewards.append(env.get_reward())
sell = [str(inspect.signature(tools["sell"])), inspect.getdoc(tools["sell"])]
submit = str(inspect.signature(tools["submit_answer"]))
print(json.dumps(dict(submit=submit, tools=sorted(tools), sell=sell, prompt=prompt, refusal=refusal, sold=sold, rewards=rewards)))
`;

it("gives TRL the tools as methods, and a reward for each episode", async () => {
  const shop = createShop();
  const schema = `{ type: "object", required: ["from"], properties: {
    from: { type: "string", description: "The shelf." }, how: { enum: ["cash"] } } }`;
  fs.cpSync(new URL("../../examples/python", import.meta.url), shop.dir, { recursive: true });
  shop.write({
    [`${HOME}/index.ts`]: environment().replace('{ type: "object" }', schema),
    "as_trl.py": AS_TRL,
  });
  const env = { ...process.env, SILO_SERVE_TOKEN: TOKEN };
  const [url] = await shop.spawn("serve --port 0", { env }).waitFor(/http:\/\/[\d.]+:\d+/);
  const { stdout } = await succeed("python3", ["-S", "as_trl.py", url], { cwd: shop.dir, env });
  expect(JSON.parse(stdout)).toEqual({
    tools: ["drop", "get_reward", "get_task", "reset", "sell", "submit_answer"],
    sell: [
      "(*, from_: str, how: Any = None)",
      'sell\n\nArgs:\n    from_: The shelf.\n    how: how {"enum": ["cash"]}',
    ],
    submit: "(*, answer: Any)",
    prompt: expect.stringMatching(/(?=.*Sell A\.)(?=.*Be kind\.)/s),
    refusal: expect.stringContaining("invalid_input"),
    sold: '{"status": "sold", "price": 5}',
    rewards: [1, 0.5],
  });
});
