import { describe, expect, it } from "vitest";
import { grade } from "./testing/open-crm.js";
import * as pipeline from "./testing/pipeline-replies.js";
import * as quota from "./testing/quota-replies.js";
import * as stalled from "./testing/stalled-replies.js";

describe.each([
  ["TASK-004", pipeline],
  ["TASK-005", stalled],
  ["TASK-006", quota],
])("model-labelled replies to %s", (taskId, { right, wrong }) => {
  it.each(right)("passes %j", async (reply) => {
    const { passed, checks } = await grade(taskId, [], reply);
    expect(passed, JSON.stringify(checks)).toBe(true);
  });

  it.each(wrong)("fails %j", async (reply) => {
    const { passed, checks, terminationReason } = await grade(taskId, [], reply);
    expect(passed, JSON.stringify(checks)).toBe(false);
    expect(terminationReason).toBe("completed");
  });
});
