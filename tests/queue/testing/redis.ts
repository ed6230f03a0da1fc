import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Redis } from "ioredis";
import { afterEach } from "vitest";
import { findProgram } from "../../testing/find-program.js";
import { createProject, removeProjects } from "../../testing/project.js";

export const REDIS = findProgram("redis-server");

const endings: (() => unknown)[] = [];

export function cleanUpAfterEach() {
  afterEach(async () => {
    for (const end of endings.splice(0)) await end();
    removeProjects();
  });
}

/** A loopback port that was open a moment ago. */
export async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A Redis of the test's own. With `persist`, it keeps its data through `kill` and `start`. */
export async function startRedis({ persist = false, password = "" } = {}) {
  const port = await closedPort();
  const { dir } = createProject();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--dir", dir, "--save", ""];
  if (persist) args.push("--appendonly", "yes");
  if (password) args.push("--requirepass", password);
  let child: ChildProcess;
  const start = () =>
    new Promise<void>((resolve, reject) => {
      let log = "";
      child = spawn(REDIS!, args).on("exit", () => reject(new Error(log)));
      child.stdout!.on("data", (text) => /Ready to accept/.test((log += text)) && resolve());
    });
  const kill = async () => child.kill("SIGKILL") && (await once(child, "exit"));
  await start();
  const client = new Redis({ host: "127.0.0.1", port, password }).on("error", () => {});
  endings.push(() => client.disconnect(), kill);
  const url = `redis://127.0.0.1:${port}`;

  /** A worker in an empty folder of its own. */
  async function worker(flags = "", { files = {}, env = {} } = {}) {
    const home = createProject({ marks: "", "tmp/.keep": "", ...files });
    const running = home.spawn(`worker --queue ${url} ${flags}`, {
      env: { TMPDIR: home.path("tmp"), ...env },
    });
    await running.waitFor(/Concurrency/);
    return { ...running, home, marks: () => home.read("marks").split("\n").filter(Boolean) };
  }

  /** The keys that belong to an eval or a job. */
  const leftovers = () => client.keys("*eval_*");
  return { url, port, client, start, kill, worker, leftovers };
}
