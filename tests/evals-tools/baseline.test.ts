import fs from "node:fs";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { agent, BASELINE, createShop, HOME, SELL, task } from "./testing/shop.js";

afterAll(removeProjects);

const FORMAT_1 = fs
  .readFileSync(new URL("fixtures/baseline-1.json", import.meta.url), "utf8")
  .replaceAll("\r\n", "\n");

it("writes format 1, and reads it as Windows saves it", async () => {
  const shop = createShop();
  await shop.mustSilo("baseline record");
  expect(shop.read(BASELINE)).toBe(FORMAT_1);
  shop.write({ [BASELINE]: `\uFEFF${FORMAT_1.replaceAll("\n", "\r\n")}` });
  expect((await shop.silo("baseline check")).status).toBe(0);
});

it("prints what changed field by field, and exits 1", async () => {
  const shop = createShop(SELL, { sold: '"gone"' });
  shop.write({ [BASELINE]: FORMAT_1 });
  const { status, stdout } = await shop.silo("baseline check --ignore reward");
  expect(status).toBe(1);
  expect(stdout).toMatch(/state.items.A.status\s+recorded {2}"sold"\s+now +"gone"/);
  expect(stdout).toContain("checks.sold.passed");
  expect(stdout).not.toContain("reward");
});

it("tells new and missing tasks from those left out on purpose", async () => {
  const shop = createShop(SELL, { tasks: ["T1", "T2", "T3"] });
  await shop.mustSilo("baseline record --task T1 --task T2");
  fs.rmSync(shop.path(HOME, "tasks/T2.json"));
  shop.write(task("T4"));
  const { status, json } = await shop.silo("baseline check --json");
  expect(status).toBe(1);
  expect(json).toMatchObject({ newTasks: ["T4"], missingTasks: ["T2"], leftOut: ["T3"] });
  await shop.mustSilo("baseline record");
  expect(Object.keys(shop.readJson(BASELINE).tasks)).toEqual(["T1", "T3", "T4"]);
});

it("never records an errored rollout, nor takes one for a match", async () => {
  const shop = createShop();
  shop.write({ [BASELINE]: FORMAT_1, "silo.agent.ts": agent("outage();") });
  expect((await shop.silo("baseline record")).status).toBe(2);
  expect(shop.read(BASELINE)).toBe(FORMAT_1);
  expect((await shop.silo("baseline check")).status).toBe(2);
});

it.each([
  ["check", "baseline_invalid", FORMAT_1.replace('"reward": 1', '"reward": "1"')],
  ["check", "invalid_json", `<<<<<<< HEAD\n${FORMAT_1}`],
  ["record", "baseline_too_new", '{"formatVersion": 2}'],
])("%s refuses a file with %s", async (command, code, text) => {
  const shop = createShop();
  shop.write({ [BASELINE]: text });
  expect((await shop.silo(`baseline ${command} --json`)).json.error.code).toBe(code);
});
