import { createEpisode } from "@burn0/silo";
import { describe, expect, it } from "vitest";
import * as environment from "./profit/index.js";
import task from "./profit/tasks/TASK-001.json" with { type: "json" };
import { right, wrong } from "./testing/profit-replies.js";

async function grade(output) {
  return (await createEpisode({ environment, task }).finish({ output })).result;
}

describe("model-labelled replies to the profit task", () => {
  it.each(right)("passes %j", async (reply) => {
    const { passed, checks } = await grade(reply);
    expect(passed, JSON.stringify(checks)).toBe(true);
  });

  it.each(wrong)("fails %j", async (reply) => {
    const { passed, checks, terminationReason } = await grade(reply);
    expect(passed, JSON.stringify(checks)).toBe(false);
    expect(terminationReason).toBe("completed");
  });
});
