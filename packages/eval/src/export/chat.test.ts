import { expect, it } from "vitest";
import { chatMessages } from "./chat.js";

it("leaves out a turn that only searched for tools", () => {
  const search = { toolCalls: [{ id: "s" }], toolSearch: { searches: [{ id: "s" }] } };
  const messages = chatMessages([
    { type: "model_step", text: "Looking for a tool.", ...search },
    { type: "model_step", text: "", toolCalls: [{ id: "c" }], toolSearch: { searches: [] } },
    { type: "tool_call", callId: "call_1", tool: "pay", input: {} },
  ]);
  expect(messages).toMatchObject([{ content: null, tool_calls: [{ function: { name: "pay" } }] }]);
});
