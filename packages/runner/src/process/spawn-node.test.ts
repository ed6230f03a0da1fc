import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { type Launch, spawnEarly, spawnNode } from "./spawn-node.js";

const PROGRAM = `
  process.on("message", () => process.send(process.env.COLOUR));
  require("node:fs").appendFileSync("started", process.pid + " ");`;

/** Starts a process early, and waits until it is running. */
async function startEarly(): Promise<{ launch: Launch; pid: number }> {
  const cwd = mkdtempSync(join(tmpdir(), "silo-early-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, maxRetries: 10 }));
  const launch = { entry: join(cwd, "program.cjs"), cwd, env: { ...process.env, COLOUR: "red" } };
  writeFileSync(launch.entry, PROGRAM);
  spawnEarly(launch);
  const started = join(cwd, "started");
  await vi.waitUntil(() => existsSync(started) && readFileSync(started, "utf8"), 20_000);
  return { launch, pid: parseInt(readFileSync(started, "utf8")) };
}

async function colourOf(child: ChildProcess): Promise<unknown> {
  child.send({});
  const [colour] = (await once(child, "message")) as unknown[];
  child.kill();
  await once(child, "exit");
  return colour;
}

const ended = (pid: number): Promise<void> =>
  vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), 20_000);

describe("a process that was started early", () => {
  it("serves one request for the same process", async () => {
    const { launch, pid } = await startEarly();
    const children = [spawnNode(launch), spawnNode(launch)];
    expect(children.map((child) => child.pid === pid)).toEqual([true, false]);
    expect(await Promise.all(children.map(colourOf))).toEqual(["red", "red"]);
  });

  it("is ended if other variables are asked for", async () => {
    const { launch, pid } = await startEarly();
    const child = spawnNode({ ...launch, env: { ...launch.env, COLOUR: "blue" } });
    expect(await colourOf(child)).toBe("blue");
    await ended(pid);
  });

  it("is replaced if it has died", async () => {
    const { launch, pid } = await startEarly();
    process.kill(pid);
    await ended(pid);
    expect(await colourOf(spawnNode(launch))).toBe("red");
  });
});
