import { describe, expect, it } from "vitest";
import { tools } from "../environment/tools/index.js";
import { budgets } from "./testing/stories/budgets.js";
import { company } from "./testing/stories/company.js";
import { fulfilment } from "./testing/stories/fulfilment.js";
import { inventory } from "./testing/stories/inventory.js";
import { payables } from "./testing/stories/payables.js";
import { purchasing } from "./testing/stories/purchasing.js";
import { receivables } from "./testing/stories/receivables.js";
import { receiving } from "./testing/stories/receiving.js";
import { sales } from "./testing/stories/sales.js";
import { vendors } from "./testing/stories/vendors.js";
import { play } from "./testing/play.js";

const AREAS = {
  company,
  vendors,
  purchasing,
  receiving,
  payables,
  sales,
  fulfilment,
  receivables,
  inventory,
  budgets,
};

describe.each(Object.entries(AREAS))("%s", (_, stories) => {
  it.each(Object.entries(stories))("%s", (_name, steps) => play(steps));
});

it("has 185 tools, and a story in which each succeeds and its output is checked", () => {
  const steps = Object.values(AREAS).flatMap((stories) => Object.values(stories).flat());
  const checked = steps.filter(
    (step) => typeof step !== "string" && Object.keys(step[2]).length > 0,
  );
  const names = tools.map(({ name }) => name);
  expect(new Set(checked.map((step) => step[0]))).toEqual(new Set(names));
  expect(new Set(names).size).toBe(185);
});

it("marks exactly its reading tools as read-only", () => {
  expect(tools.filter((tool) => tool.readOnly)).toEqual(
    tools.filter(({ name }) => /^(list|get)_|_report$/.test(name)),
  );
});

it("has names and described schemas that model providers accept", () => {
  for (const { name, inputSchema } of tools) {
    expect(name).toMatch(/^[a-z0-9_]{1,64}$/);
    expect(inputSchema.type).toBe("object");
    expect(JSON.stringify(inputSchema)).not.toMatch(/\$ref|anyOf|oneOf|"null"/);
    for (const field of Object.values(inputSchema.properties as object))
      expect(field.description, name).toBeTruthy();
  }
});
