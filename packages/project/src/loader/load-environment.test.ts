import { expect, it } from "vitest";
import { openEnvironment } from "../files/environments.js";
import { compileEnvironment, loadAgent, loadEnvironment } from "../index.js";
import { scratchProject } from "./testing/scratch-project.js";

const DIR = ".silo/environments/shop";
const task = (instruction: string) =>
  JSON.stringify({ id: "T1", title: "T", instruction, difficulty: "easy", verifierId: "V1" });
const ENTRY = `import rows from "./data/rows.json" with { type: "json" };
export const createState = () => ({ rows }), bindTools = () => [], verifiers = [];`;
const FILES = {
  [`${DIR}/silo.environment.json`]: `{"name": "shop", "template": "blank", "templateVersion": "1", "entrypoint": "./index.ts", "tools": []}`,
  [`${DIR}/index.ts`]: ENTRY,
  [`${DIR}/data/rows.json`]: "[1]",
  [`${DIR}/data/other.json`]: "[1]",
  [`${DIR}/tasks/T1.json`]: task("Count."),
  [`${DIR}/policy.md`]: "Be kind.",
};

it("loads the only environment from a subfolder", async () => {
  const project = scratchProject({ ...FILES, "src/x.txt": "" });
  const loaded =
    await project.inNode(`const loaded = await project.loadEnvironment({ cwd: root + "/src" });
    return { ...loaded, module: loaded.module.createState() };`);
  expect(loaded).toEqual({
    name: "shop",
    module: { rows: [1] },
    tasks: [JSON.parse(task("Count."))],
    families: [],
    policy: "Be kind.",
  });
});

it("hashes code, data, tasks and policy, but not the place", async () => {
  const hashWith = async (change: Record<string, string>) =>
    (await compileEnvironment(openEnvironment(scratchProject({ ...FILES, ...change }).root))).hash;
  const changes = [
    {},
    { [`${DIR}/index.ts`]: `${ENTRY} export const more = 1;` },
    { [`${DIR}/data/rows.json`]: "[2]" },
    { [`${DIR}/data/other.json`]: "[2]" },
    { [`${DIR}/tasks/T1.json`]: task("Add.") },
    { [`${DIR}/policy.md`]: "Be brief." },
  ];
  const hashes = await Promise.all(changes.map(hashWith));
  expect(new Set(hashes).size).toBe(changes.length);
  expect(await hashWith({})).toBe(hashes[0]);
});

it.each([
  ["export const = 1;", /does not compile: .*index\.ts:1:14/],
  [`type A = 1;\nthrow new Error("boom");`, /threw while loading: boom \(at .*index\.ts:2:7\)/],
  ["export const createState = () => ({});", /must export a function bindTools/],
  [ENTRY.replace("verifiers = []", "verifiers = [undefined]"), /verifiers\[0\]/],
])("says why %j does not load", async (code, message) => {
  const project = scratchProject({ ...FILES, [`${DIR}/index.ts`]: code });
  const error = await project.inNode(
    `return project.loadEnvironment({ cwd: root }).catch((e) => [e.code, e.message])`,
  );
  expect(error).toEqual(["environment_load_failed", expect.stringMatching(message)]);
});

// Vitest replaces `import` in this package's source, and its own cannot read a path with "#".
it("loads into a test runner's process too", async () => {
  const project = scratchProject(
    {
      ...FILES,
      "agent.ts": `export default () => "hi";`,
      "none.ts": "export const a = 1;",
    },
    "plain",
  );
  expect((await loadEnvironment({ cwd: project.root })).module.createState()).toEqual({
    rows: [1],
  });
  expect((await loadAgent({ cwd: project.root, file: "agent.ts" }))({} as never)).toBe("hi");
  await expect(loadAgent({ cwd: project.root, file: "none.ts" })).rejects.toMatchObject({
    code: "agent_load_failed",
  });
  await expect(loadAgent({ cwd: project.root, file: "gone.ts" })).rejects.toMatchObject({
    code: "agent_not_found",
  });
});
