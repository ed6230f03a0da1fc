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

it("writes a turn with thinking once, and the request to mend an answer as the user's", () => {
  const events = [
    { type: "model_step", text: "<think>Hm.</think>Lots." },
    { type: "message", role: "agent", text: "Lots.", thinking: "Hm." },
    { type: "model_step", text: "Answer: 4", correction: "Give a number." },
  ];
  expect(chatMessages(events)).toEqual([
    { role: "assistant", content: "<think>Hm.</think>Lots." },
    { role: "user", content: "Give a number." },
    { role: "assistant", content: "Answer: 4" },
  ]);
});
