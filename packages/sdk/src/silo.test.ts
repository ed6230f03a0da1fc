import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { Silo } from "./silo.js";

let cwd;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "silo-sdk-"));
});
afterEach(() => rmSync(cwd, { recursive: true, force: true }));

it("opens with or without await, and writes nothing", async () => {
  const silo = await Promise.resolve(Silo.open({ cwd }));
  expect([silo.root, Silo.open({ cwd }).root]).toEqual([cwd, cwd]);
  expect(await silo.environments.list()).toEqual([]);
  expect(readdirSync(cwd)).toEqual([]);
});

it("finds the project from a subfolder, and reads files from that subfolder", async () => {
  await Silo.open({ cwd }).environments.create({ name: "demo" });
  mkdirSync(join(cwd, "seed"));
  writeFileSync(join(cwd, "seed", "rows.csv"), "id,size\nA,1\n");
  const env = await Silo.open({ cwd: join(cwd, "seed") }).environments.open();
  await env.data.putFile("rows", "rows.csv");
  expect(env.folder.root).toBe(cwd);
  expect(await env.data.get("rows")).toEqual([{ id: "A", size: 1 }]);
});

it("tells add, update and put apart, and rejects instead of throwing", async () => {
  const { data, tasks } = await Silo.open({ cwd }).environments.create({ name: "demo" });
  await expect(data.update("n", 1)).rejects.toMatchObject({ code: "data_not_found" });
  await data.put("n", 1);
  await expect(data.add("n", 2)).rejects.toMatchObject({ code: "data_already_exists" });
  await data.put("n", 3);
  expect(await data.get("n")).toBe(3);

  const task = { id: "T", instruction: "Do it.", verifierId: "V" };
  await tasks.put({ ...task, owner: "ops" });
  await expect(tasks.add(task)).rejects.toMatchObject({ code: "task_already_exists" });
  expect(await tasks.put(task)).not.toHaveProperty("owner");
});

it("sees a tool that was added after the last listing", async () => {
  const { tools } = await Silo.open({ cwd }).environments.create({ name: "demo" });
  expect(await tools.list()).toEqual([]);
  await tools.scaffold({ name: "ping", description: "Answer." });
  expect(await tools.list()).toMatchObject([{ name: "ping", description: "Answer." }]);
});

it("refuses a bare folder, and a run that names no task", async () => {
  expect(() => Silo.open(cwd)).toThrow("Silo.open({ cwd })");
  const env = await Silo.open({ cwd }).environments.create({ name: "demo" });
  await expect(env.run()).rejects.toMatchObject({ code: "invalid_option" });
});
