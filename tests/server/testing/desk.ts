import fs from "node:fs";
import { readTrace } from "@burn0/silo-runner";
import { createProject } from "../../testing/project.js";

const HOME = ".silo/environments/desk";
export const TOKEN = "the-trainers-own-token";

const ENVIRONMENT = `
import fs from "node:fs";
import { bindTools as bind, check } from "@burn0/silo";
console.log("noise while loading");
const text = { type: "object", properties: { text: { type: "string" } }, required: ["text"] };
const tool = (name, run, more) => ({ name, description: name, inputSchema: { type: "object" }, run, ...more });
const tools = [
  tool("write", (state, { text }) => {
    console.log("noise from a tool");
    fs.writeSync(1, "noise on the descriptor\\n");
    return { count: state.notes.push(text) };
  }, { inputSchema: text }),
  tool("read", (state) => state.notes, { readOnly: true }),
  tool("spin", (state) => { state.notes.push("torn"); fs.writeFileSync("spinner", String(process.pid)); for (;;); }),
  tool("hang", () => new Promise(() => {})),
  tool("exit", () => process.exit(3)),
  /* more tools */
];
export const createState = () => ({ notes: [] });
export const bindTools = (state) => bind(state, tools);
const verifier = (taskId) => ({
  id: "V-" + taskId, taskId, name: "One note",
  check(final, _, { agentOutput }) {
    if (agentOutput === "spin") for (;;);
    return [check("one note", final.notes.length === 1), check("hidden label", agentOutput === "done")];
  },
});
export const verifiers = [verifier("NOTE"), verifier("TALK")];
`;

const task = (id, more) => ({
  id,
  title: id,
  instruction: "Write one note.",
  difficulty: "easy",
  verifierId: `V-${id}`,
  ...more,
});

export async function serveIn(
  project,
  flags = "",
  env: Record<string, string> = { SILO_SERVE_TOKEN: TOKEN },
) {
  const running = project.spawn(`serve --port 0 ${flags}`, { env });
  const [url] = await running.waitFor(/http:\/\/127\.0\.0\.1:\d+/);
  async function api(method, path, body?, token = TOKEN) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, ...JSON.parse(await response.text()) };
  }
  const open = (taskId = "NOTE") => api("POST", "/episodes", { taskId });
  return { ...running, url, api, open };
}

/** A project whose tasks pass with exactly one note and the answer "done". TALK has a user. */
export function createDesk({ files = {}, tools = "", instruction = "Write one note." } = {}) {
  const project = createProject({
    [`${HOME}/silo.environment.json`]: {
      name: "desk",
      template: "blank",
      templateVersion: "1",
      entrypoint: "./index.ts",
      tools: [],
    },
    [`${HOME}/index.ts`]: ENVIRONMENT.replace("/* more tools */", tools),
    [`${HOME}/policy.md`]: "Be brief.",
    [`${HOME}/tasks/NOTE.json`]: task("NOTE", { instruction }),
    [`${HOME}/tasks/TALK.json`]: task("TALK", { user: { script: ["Blue.", "Green."] } }),
    ...files,
  });
  const runIds = () =>
    project.exists(".silo/runs")
      ? fs.readdirSync(project.path(".silo/runs")).filter((name) => name.startsWith("run_"))
      : [];

  return {
    ...project,
    runIds,
    serve: (flags?, env?) => serveIn(project, flags, env),
    result: (runId = runIds()[0]) => project.readJson(`.silo/runs/${runId}/result.json`),
    events: (runId = runIds()[0]) => readTrace(project.path(".silo/runs", runId)).events,
  };
}

/** A zombie counts as gone: in a container, nobody may be there to collect it. */
export function isRunning(pid) {
  try {
    if (process.platform !== "linux") return process.kill(Number(pid), 0);
    return !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
