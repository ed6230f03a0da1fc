import { readFileSync } from "node:fs";
import { createEpisode } from "@burn0/silo";
import { expect, it } from "vitest";
import * as profitExample from "../../examples/profit/index.js";
import * as crm from "../../templates/crm/environment/index.js";
import { pipeline, profit, quota, stalled } from "./unfitted-replies.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const crmTask = (id) => `templates/crm/environment/tasks/${id}.json`;

it.each([
  ["CRM TASK-004", crm, crmTask("TASK-004"), pipeline],
  ["CRM TASK-005", crm, crmTask("TASK-005"), stalled],
  ["CRM TASK-006", crm, crmTask("TASK-006"), quota],
  ["Profit example", profitExample, "examples/profit/tasks/TASK-001.json", profit],
])("grades %s as accurately as the docs say", async (name, environment, file, { right, wrong }) => {
  const task = JSON.parse(read(file));
  async function passes(replies) {
    const episodes = replies.map((output) =>
      createEpisode({ environment, task }).finish({ output }),
    );
    return (await Promise.all(episodes)).filter(({ result }) => result.passed).length;
  }
  expect(read("docs/reference/answers.md").replace(/ +/g, " ")).toContain(
    `| ${name} | ${await passes(right)} of ${right.length} | ${await passes(wrong)} of ${wrong.length} |`,
  );
});
