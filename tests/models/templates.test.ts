import { expect, it } from "vitest";
import { startModelServer } from "../testing/model-server.js";
import { createProject } from "../testing/project.js";
import { cleanUpAfterAll } from "./testing/shop.js";

cleanUpAfterAll();

it.each([
  ["blank", false],
  ["crm", false],
  ["erp", true],
])("the %s template suits providers", async (template, needsSearch) => {
  const project = createProject();
  await project.mustSilo(`init demo --template ${template}`);
  const { json } = await project.mustSilo("env validate --json");
  expect(json.findings.filter(({ code }) => code.endsWith("not_portable"))).toEqual([]);
  if (template === "blank") return;

  const server = await startModelServer([{ text: "No." }]);
  const line = `run --json --task TASK-001 --model ollama/m --base-url ${server.url}`;
  expect((await project.silo(line)).json.terminationReason).toBe("completed");
  expect(server.requests[0].tools.includes("search_tools")).toBe(needsSearch);
});
