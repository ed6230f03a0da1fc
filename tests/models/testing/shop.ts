import fs from "node:fs";
import { afterAll } from "vitest";
import { closeModelServers } from "../../testing/model-server.js";
import { createProject, removeProjects } from "../../testing/project.js";

const HOME = ".silo/environments/shop";

const environment = (extraTools: number) => `
import { bindTools as bind, check } from "@burn0/silo";
const tool = (name, description, properties, run) => ({
  name, description, run,
  inputSchema: { type: "object", properties, required: Object.keys(properties) },
});
const tools = [
  tool("add_item", "Put an item in the basket.", { item: { type: "string" } }, (state, { item }) => {
    return { count: state.basket.push(item) };
  }),
  tool("list_items", "See the basket.", {}, (state) => state.basket.join()),
  ...Array.from({ length: ${extraTools} }, (_, n) => tool("report_" + n, "A report.", {}, () => n)),
];
export const createState = () => ({ basket: [] });
export const bindTools = (state) => bind(state, tools);
export const verifiers = [{
  id: "V", taskId: "T", name: "Basket",
  check: (final) => [check("tea, then milk", final.basket.join() === "tea,milk")],
}];
`;

// The machine's own keys, addresses and tracing must play no part.
const CLEARED = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(OPENAI|ANTHROPIC|GOOGLE|GEMINI|OLLAMA|LANG(SMITH|CHAIN))_/.test(name))
    .map((name) => [name, undefined]),
);

export const KEY = "sk-test-4f9a1c7e2b8d";
export const add = (item: unknown) => ({ name: "add_item", arguments: { item } });
export const SOLVED = [{ text: "Adding.", calls: [add("tea"), add("milk")] }, { text: "Done." }];

export function cleanUpAfterAll() {
  afterAll(removeProjects);
  afterAll(closeModelServers);
}

/** A project whose one task passes when tea and then milk are added. */
export function createShop({ extraTools = 0, user = undefined as unknown } = {}) {
  const task = { id: "T", title: "Shop", instruction: "Buy.", difficulty: "easy", verifierId: "V" };
  const project = createProject({
    [`${HOME}/silo.environment.json`]: { name: "shop", entrypoint: "./index.ts", tools: [] },
    [`${HOME}/index.ts`]: environment(extraTools),
    [`${HOME}/policy.md`]: "Be brief.",
    [`${HOME}/tasks/T.json`]: { ...task, user },
  });
  const silo = (line: string, env = {}) => project.silo(line, { env: { ...CLEARED, ...env } });

  async function run(flags: string, env = {}) {
    const { json, status, stdout, stderr } = await silo(`run --task T --json ${flags}`, env);
    const lines = json.runId ? project.read(`.silo/runs/${json.runId}/trace.jsonl`) : "";
    const trace = lines.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
    const events = (type: string) => trace.filter((event) => event.type === type);
    return { result: json, status, printed: stdout + stderr, events };
  }

  return {
    ...project,
    silo,
    run,
    chat: (server: { url: string }, flags = "") =>
      run(`--model openai/m --base-url ${server.url} ${flags}`),
    /** The text of every file under .silo. */
    stored: () =>
      fs
        .readdirSync(project.path(".silo"), { recursive: true, encoding: "utf8" })
        .filter((file) => fs.statSync(project.path(".silo", file)).isFile())
        .map((file) => project.read(`.silo/${file}`))
        .join("\n"),
  };
}

/** A shop with a user who is a model, and a verifier that asks the judge. */
export function createTalkingShop() {
  const shop = createShop({ user: { brief: "You want tea." } });
  const judged = `async (final, _, { judge }) => [check("kind", (await judge({ question: "Kind?", text: "x" })).passed), `;
  shop.write({ [`${HOME}/index.ts`]: environment(0).replace("(final) => [", judged) });
  return shop;
}

/** Passes that shop's task, as the models "user" and "judge", and any other for the agent. */
export function playAllRoles({ body, messages }) {
  if (body.model === "judge") return { text: '{"score": 1}' };
  if (body.model === "user") return { text: messages.length > 1 ? "###STOP###" : "Tea, milk." };
  return messages.length === 1 ? { text: "What?" } : SOLVED[messages.length === 3 ? 0 : 1];
}
