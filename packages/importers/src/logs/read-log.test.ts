import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { readLog } from "./read-log.js";

const dir = mkdtempSync(join(tmpdir(), "silo-logs-"));
afterAll(() => rmSync(dir, { recursive: true }));

function read(content, number?: number) {
  const isRaw = typeof content === "string" || content instanceof Uint8Array;
  writeFileSync(join(dir, "log.json"), isRaw ? content : JSON.stringify(content));
  return readLog(join(dir, "log.json"), number);
}

const text = (role, content) => ({ role, content });
const OPENING = [text("user", "Héllo"), text("assistant", "Which?"), text("user", "O-1")];
const [ARGS, RESULT] = ['{"id":"O-1"}', '{"total":4}'];
const chat = [
  text("system", "Be kind."),
  ...OPENING,
  {
    ...text("assistant", "Looking."),
    tool_calls: [{ id: "c", function: { name: "get", arguments: ARGS } }],
  },
  { role: "tool", tool_call_id: "c", content: RESULT },
  text("assistant", "It is 4."),
];

const parts = (role, ...list) => ({ role, parts: list });
const history = [
  ...OPENING.map(({ role, content }) => parts(role, { type: "text", content })),
  parts("assistant", { type: "tool_call", id: "c", name: "get", arguments: { id: "O-1" } }),
  parts("tool", { type: "tool_call_response", id: "c", response: RESULT }),
  parts("assistant", { type: "text", content: "It is 4." }),
];
const span = (at, attributes) => ({
  traceId: "t",
  startTimeUnixNano: `176000000${at}000000000`,
  attributes,
});
const turn = (from, to) =>
  span(to, {
    "gen_ai.input.messages": JSON.stringify(history.slice(from, to)),
    "gen_ai.output.messages": JSON.stringify([history[to]]),
  });
const toolSpan = span(4, {
  "gen_ai.tool.name": "get",
  "gen_ai.tool.call.id": "c",
  "gen_ai.tool.call.arguments": ARGS,
  "gen_ai.tool.call.result": RESULT,
});
const wrapped = ({ attributes, ...rest }) => ({
  ...rest,
  attributes: Object.entries(attributes).map(([key, stringValue]) => ({
    key,
    value: { stringValue },
  })),
});
const numbered = (prefix, messages) =>
  messages.flatMap(({ tool_calls = [], ...fields }, at) => [
    ...Object.entries(fields).map(([key, value]) => [`${prefix}.${at}.${key}`, value]),
    ...tool_calls.flatMap((call) =>
      Object.entries({ id: call.id, ...call.function }).map(([key, value]) => [
        `${prefix}.${at}.tool_calls.0.${key}`,
        value,
      ]),
    ),
  ]);
const lines = (items) => items.map((item) => JSON.stringify(item)).join("\r\n");

describe("one conversation reads the same as", () => {
  it.each<[string, unknown]>([
    ["Chat Completions messages", chat],
    ["JSON Lines, in UTF-16 with a mark", Buffer.from(`\uFEFF${lines(chat)}`, "utf16le")],
    [
      "a request with its response",
      {
        request: { messages: chat.slice(0, -1) },
        response: { choices: [{ message: chat.at(-1) }] },
      },
    ],
    [
      "Responses items",
      {
        input: [
          ...OPENING,
          { type: "function_call", id: "fc", call_id: "c", name: "get", arguments: ARGS },
          { type: "function_call_output", call_id: "c", output: RESULT },
        ],
        output: [text("assistant", [{ type: "output_text", text: "It is 4." }])],
      },
    ],
    [
      "Anthropic messages",
      {
        system: "Be kind.",
        messages: [
          ...OPENING,
          text("assistant", [
            { type: "thinking", thinking: "Hm." },
            { type: "tool_use", id: "c", name: "get", input: { id: "O-1" } },
          ]),
          text("user", [
            { type: "tool_result", tool_use_id: "c", content: [{ type: "text", text: RESULT }] },
          ]),
          text("assistant", [{ type: "text", text: "It is 4." }]),
        ],
      },
    ],
    [
      "OTLP spans out of order, each with the whole history",
      {
        resourceSpans: [
          { scopeSpans: [{ spans: [turn(0, 5), toolSpan, turn(0, 1), turn(0, 3)].map(wrapped) }] },
        ],
      },
    ],
    ["spans with only what is new", lines([turn(0, 1), turn(2, 3), turn(4, 5)])],
    [
      "spans with numbered attributes",
      [
        span(
          1,
          Object.fromEntries([
            ...numbered("gen_ai.prompt", chat.slice(0, -1)),
            ...numbered("gen_ai.completion", chat.slice(-1)),
          ]),
        ),
      ],
    ],
  ])("%s", (_, content) => {
    expect(read(content)).toEqual({
      instruction: "Héllo",
      replies: ["O-1"],
      steps: [
        { type: "say", text: "Which?" },
        {
          type: "call",
          id: "c",
          tool: "get",
          input: { id: "O-1" },
          result: { output: { total: 4 }, isError: false },
        },
      ],
      output: "It is 4.",
    });
  });
});

it("takes one of several conversations only when told which", () => {
  const two = lines([{ messages: chat }, { messages: [text("user", "Second")] }]);
  expect(() => read(two)).toThrow("Choose one with --conversation, from 1 to 2");
  expect(read(two, 2).instruction).toBe("Second");
});

it.each([
  [{ name: "no log" }, "holds no conversation"],
  [[...OPENING, text("bot", "Hello")], 'the role "bot"'],
  [[...OPENING, { role: "assistant", tool_calls: [{ id: "c" }] }], "names no tool"],
  [[text("assistant", "Hello")], "no message from a user"],
  [`${lines(OPENING)}\n{"role": `, "log.json:4"],
])("says what is wrong with %j", (content, problem) => {
  expect(() => read(content)).toThrow(problem);
});
