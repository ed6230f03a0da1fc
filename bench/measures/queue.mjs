import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Redis } from "ioredis";
import { CLI, ENV } from "../frame/processes.mjs";
import { agentPath, createShop } from "../frame/projects.mjs";
import { sideBySide } from "../frame/timing.mjs";

const CONCURRENCY = 4;
const ROLLOUTS_PER_WORKER = 120;
const COSTED_ROLLOUTS = 2000;

/** Resolves, once the program prints `ready`, to a function that stops it. */
function start(program, args, cwd, ready) {
  const child = spawn(program, args.map(String), { cwd, env: ENV, stdio: [0, "pipe", "ignore"] });
  const stop = async () => child.kill() && (await once(child, "exit"));
  return new Promise((resolve, reject) => {
    let printed = "";
    child.stdout.on("data", (text) => ready.test((printed += text)) && resolve(stop));
    child.on("exit", () => reject(new Error(`${program} ended early:\n${printed}`)));
  });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Rollouts a second over the middle of an eval, which leaves out starting up and running dry. */
async function throughput({ scratch, env, queue }, workers, agent, runs) {
  const args = [CLI, "worker", "--queue", queue, "--concurrency", CONCURRENCY];
  const startWorker = () =>
    start(process.execPath, args, mkdtempSync(join(scratch, "worker-")), /Concurrency/);
  const starts = await Promise.allSettled(Array.from({ length: workers }, startWorker));
  try {
    for (const { reason } of starts) if (reason) throw reason;
    const times = [];
    const onProgress = ({ row }) => row && times.push(performance.now());
    const options = { tasks: ["REFUND"], agent: agentPath(agent), runs, queue, onProgress };
    const { passed } = await env.eval(options);
    if (passed !== runs) throw new Error(`Only ${passed} of ${runs} rollouts passed.`);
    const [from, to] = [runs * 0.2, runs * 0.9].map(Math.round);
    return ((to - from) * 1000) / (times[to] - times[from]);
  } finally {
    await Promise.all(starts.map(async ({ value: stop }) => stop?.()));
  }
}

async function countersOf(redis) {
  const info = await redis.info();
  const sum = (...names) =>
    names.reduce((total, name) => total + Number(info.match(`\n${name}:([\\d.]+)`)[1]), 0);
  return {
    seconds: sum("used_cpu_sys", "used_cpu_user"),
    commands: sum("total_commands_processed"),
    bytes: sum("total_net_input_bytes", "total_net_output_bytes"),
  };
}

async function figures(setting, redis) {
  const waiting = (workers) => () =>
    throughput(setting, workers, "waits-briefly", workers * ROLLOUTS_PER_WORKER);
  const { one, four } = await sideBySide(3, { one: waiting(1), four: waiting(4) });
  const before = await countersOf(redis);
  const fastest = await throughput(setting, 4, "six-calls", COSTED_ROLLOUTS);
  const after = await countersOf(redis);
  const each = (name) => (after[name] - before[name]) / COSTED_ROLLOUTS;
  return [
    {
      name: "Four queue workers, with an agent that waits 200 ms",
      value: four,
      unit: "rollouts/s",
      baseline: { name: "one worker", value: one },
      target: { atLeast: 3.5 },
    },
    { name: "Four queue workers, with no wait", value: fastest, unit: "rollouts/s" },
    { name: "Redis CPU time for a queued rollout", value: each("seconds") * 1000, unit: "ms" },
    { name: "Redis commands for it, in scripts too", value: each("commands"), unit: "commands" },
    { name: "Redis traffic for it, in and out", value: each("bytes") / 1000, unit: "kB" },
  ];
}

export default async function queue({ scratch }) {
  if (spawnSync("redis-server", ["--version"]).error) {
    return { skipped: "redis-server is not installed." };
  }
  const { Silo } = await import(new URL("../../dist/index.js", import.meta.url).href);
  const env = await Silo.open({ cwd: createShop(scratch, 3).cwd }).environments.open("shop");
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--appendonly", "yes"];
  const stop = await start("redis-server", args, scratch, /Ready to accept/);
  const redis = new Redis(port, "127.0.0.1");
  try {
    return await figures({ scratch, env, queue: `redis://127.0.0.1:${port}` }, redis);
  } finally {
    redis.disconnect();
    await stop();
  }
}
