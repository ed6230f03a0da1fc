import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import sixCalls from "../agents/six-calls.mjs";
import { CLI, ENV } from "../frame/processes.mjs";
import { createShop } from "../frame/projects.mjs";

const EPISODES = 1000;
const TOKEN = randomUUID();

async function post(url, body, more) {
  const headers = { "content-type": "application/json", ...more };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

async function openOverMcp(url) {
  const trainer = { authorization: `Bearer ${TOKEN}` };
  const { episodeId, task, mcpUrl } = await post(`${url}/episodes`, {}, trainer);
  return {
    task,
    async callTool(name, input) {
      const params = { name, arguments: input };
      const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params };
      const { result } = await post(mcpUrl, message, {
        accept: "application/json, text/event-stream",
      });
      return { output: result.structuredContent };
    },
    async finish(answer) {
      const { reward } = await post(`${url}/episodes/${episodeId}/finish`, { answer }, trainer);
      return { runId: episodeId, reward };
    },
  };
}

async function openOverSocket(url) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/t/${TOKEN}/ws`);
  socket.on("close", () => socket.emit("message", "null"));
  await once(socket, "open");
  async function send(type, data) {
    socket.send(JSON.stringify({ type, data }));
    return JSON.parse((await once(socket, "message"))[0]).data;
  }
  const step = (name, input) =>
    send("step", { type: "call_tool", tool_name: name, arguments: input });
  return {
    task: (await send("reset")).observation.task,
    callTool: async (name, input) => ({ output: (await step(name, input)).observation.result }),
    async finish(answer) {
      const { observation, reward } = await step("submit_answer", { answer });
      socket.close();
      return { runId: observation.metadata.run_id, reward };
    },
  };
}

const marksIn = (text) => [...new Set(text.match(/mark-\d+/g))].join();

/** Every episode writes its own mark to the same customer, and must find no other there. */
async function play(episode, mark, runs) {
  const { output: order } = await episode.callTool("get_order", { orderId: "ORD-001002" });
  const { customerId } = order;
  await episode.callTool("add_note", { customerId, text: mark });
  const { output } = await sixCalls(episode);
  const seen = JSON.stringify(await episode.callTool("get_customer", { customerId }));
  const { runId, reward } = await episode.finish(output);
  const stored = (file) => readFileSync(join(runs, runId, file), "utf8");
  const views = [seen, stored("trace.jsonl"), stored("state-patch.json")];
  return reward === 1 && views.every((text) => marksIn(text) === mark);
}

export default async function serve({ scratch }) {
  const { cwd } = createShop(scratch, 3);
  const runs = join(cwd, ".silo", "runs");
  const server = spawn(process.execPath, [CLI, "serve", "--task", "REFUND", "--port", "0"], {
    cwd,
    env: { ...ENV, SILO_SERVE_TOKEN: TOKEN },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  try {
    const [banner] = await Promise.race([once(server.stdout, "data"), exited]);
    const [url] = /http:\S+/.exec(banner) ?? [];
    if (!url) throw new Error("silo serve did not start.");
    const start = performance.now();
    // All are open before any makes a call.
    const episodes = await Promise.all(
      Array.from({ length: EPISODES }, (_, index) =>
        (index % 2 ? openOverMcp : openOverSocket)(url),
      ),
    );
    const played = await Promise.allSettled(
      episodes.map((episode, index) => play(episode, `mark-${index}`, runs)),
    );
    const seconds = (performance.now() - start) / 1000;
    const stored = readdirSync(runs).filter((name) => name.startsWith("run_")).length;
    const wrong = played.filter(({ value }) => !value).length + Math.abs(stored - EPISODES);
    return [
      {
        name: "1,000 served episodes at once: crossed or lost",
        value: wrong,
        unit: "episodes",
        target: { atMost: 0 },
      },
      { name: "1,000 served episodes at once, nine calls each", value: seconds, unit: "s" },
    ];
  } finally {
    server.kill();
    await exited;
  }
}
