import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createState } from "../environment/index.js";
import { tools } from "../environment/tools/index.js";
import { openCrm, readTask } from "./testing/open-crm.js";

const filesIn = (folder) => readdirSync(new URL(folder, import.meta.url)).sort();

it("has nine datasets", () => {
  expect(filesIn("../environment/data").join(" ").replaceAll(".json", "")).toBe(
    "accounts activities auditLog contacts leads opportunities sequences stages users",
  );
});

it("has six tasks", () => {
  const tasks = filesIn("../environment/tasks").map((file) => readTask(file.replace(".json", "")));
  expect(
    tasks.map((task) => `${task.id} ${task.difficulty} ${task.verifierId} ${task.title}`),
  ).toEqual([
    "TASK-001 easy VER-001 Convert a qualified maritime lead",
    "TASK-002 medium VER-002 Rehome a departed rep's open pipeline",
    "TASK-003 medium VER-003 Book the Lumen point-of-sale win",
    "TASK-004 easy VER-004 Report the weighted value of open pipeline",
    "TASK-005 medium VER-005 Identify the rep with the most stalled deals",
    "TASK-006 hard VER-006 Find the weakest active rep against quota",
  ]);
});

it("has 42 tools, and a test that names each", () => {
  const tests = filesIn(".")
    .filter((file) => file.endsWith(".test.ts"))
    .map((file) => readFileSync(new URL(file, import.meta.url), "utf8"))
    .join("");
  const names = openCrm().episode.tools.map((tool) => tool.name);
  expect(new Set(names).size).toBe(42);
  expect(names.filter((name) => !tests.includes(`"${name}"`))).toEqual([]);
});

it("marks its reading tools as read-only, and they write nothing", async () => {
  const { call, world } = openCrm();
  const ids = {
    userId: "USR-002",
    accountId: "ACC-001",
    contactId: "CON-001",
    leadId: "LEAD-001",
    opportunityId: "OPP-001",
  };
  const readers = tools.filter((tool) => /^(list|get)_|_report$/.test(tool.name));
  expect(tools.filter((tool) => tool.readOnly)).toEqual(readers);
  for (const { name, inputSchema } of readers) {
    const required = (inputSchema.required ?? []) as string[];
    await call(name, Object.fromEntries(required.map((field) => [field, ids[field]])));
  }
  expect(world()).toEqual(createState());
});

it("refers only to records that exist", () => {
  const text = JSON.stringify(createState());
  const mentioned = new Set(text.match(/\b[A-Z]{3,4}-\d{3}\b/g));
  expect([...mentioned].filter((id) => !text.includes(`"id":"${id}"`))).toEqual([]);
});

it("overwrites no row when the data has run ahead of its sequence", async () => {
  const { call } = openCrm((state) => (state.sequences.ACC = 2));
  const account = await call("create_account", {
    name: "Tern",
    industry: "Travel",
    ownerId: "USR-002",
  });
  expect(account.id).toBe("ACC-009");
});
