import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  addTask,
  getTask,
  listTasks,
  putTask,
  removeTask,
  scanTasks,
  updateTask,
} from "./tasks.js";
import { refusal, scratchEnvironment } from "./testing/scratch.js";

const TASK = { id: "T-1", instruction: "Do it.", verifierId: "V-1" };

it("fills in a title and a difficulty, and lists tasks in number order", () => {
  const folder = scratchEnvironment();
  for (const id of ["T-10", "T-2", "T-1"]) addTask(folder, { ...TASK, id });
  expect(getTask(folder, "T-1")).toEqual({ ...TASK, title: "T-1", difficulty: "medium" });
  expect(listTasks(folder).map(({ id }) => id)).toEqual(["T-1", "T-2", "T-10"]);
  expect(refusal(() => addTask(folder, { ...TASK, id: "t-1" }))).toMatch(/^task_already_exists/);
  expect(refusal(() => getTask(folder, "T-02"))).toMatch(/^task_not_found .*mean "T-2"/);
});

it("keeps the author's own fields, in their order, on update", () => {
  const before =
    '{"owner":{"team":"ops"},"id":"T-1","title":"Old","__proto__":1,"instruction":"Do it.","verifierId":"V-1"}';
  const folder = scratchEnvironment({ "tasks/T-1.json": before });
  updateTask(folder, "T-1", { title: "New", instruction: undefined });
  const after = JSON.parse(readFileSync(join(folder.dir, "tasks/T-1.json"), "utf8"));
  expect(JSON.stringify(after)).toBe(before.replace("Old", "New"));
});

it("replaces the whole task on put", () => {
  const folder = scratchEnvironment();
  putTask(folder, { ...TASK, owner: "ops" });
  putTask(folder, TASK);
  expect(getTask(folder, "T-1")).not.toHaveProperty("owner");
});

it.each([{ instruction: " " }, { id: "T-2" }, { tags: "a" }, { title: 5 }])(
  "refuses the update %j and keeps the task",
  (fields) => {
    const folder = scratchEnvironment();
    const task = addTask(folder, TASK);
    expect(refusal(() => updateTask(folder, "T-1", fields))).toMatch(/^task_invalid/);
    expect(listTasks(folder)).toEqual([task]);
  },
);

it("reports each broken file, and lets it be repaired or removed", () => {
  const folder = scratchEnvironment({
    "tasks/T-1.json": JSON.stringify(TASK),
    "tasks/T-2.json": JSON.stringify(TASK),
    "tasks/T-3.json": '{"id":"T-3","instruction":"Do it.","verifier":"V-1"}',
    "tasks/T-4.json": "{",
  });
  const { tasks, problems } = scanTasks(folder);
  expect(tasks).toHaveLength(1);
  expect(problems.map(({ file, error }) => [file, error.message])).toEqual([
    ["tasks/T-2.json", expect.stringContaining("the file is named T-2.json")],
    ["tasks/T-3.json", expect.stringContaining('Should "verifier" be "verifierId"?')],
    ["tasks/T-4.json", expect.stringContaining("T-4.json:1:2")],
  ]);
  expect(refusal(() => listTasks(folder))).toMatch(/^task_invalid/);
  updateTask(folder, "T-2", { id: "T-2" });
  updateTask(folder, "T-3", { verifierId: "V-1" });
  removeTask(folder, "T-4");
  expect(listTasks(folder)).toHaveLength(3);
});
