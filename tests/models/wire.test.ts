// What real providers send, played by a local server to the real clients. No process is started.
import { setTimeout as sleep } from "node:timers/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { bindTools, check, createEpisode, runAgent } from "@burn0/silo-core";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { rethrowProviderError } from "../../packages/agents/src/index.js";
import { modelJudge } from "../../packages/agents/src/judge/model-judge.js";
import { createModelAgent } from "../../packages/agents/src/loop/model-agent.js";
import { modelUser } from "../../packages/agents/src/user/model-user.js";
import { closeModelServers, startModelServer } from "../testing/model-server.js";

afterAll(closeModelServers);

const inputSchema = { type: "object", properties: { size: { type: "string" } } };
const brew = {
  name: "brew",
  description: "Brew.",
  inputSchema,
  run: (s, input) => s.cups.push(input),
};
const environment = {
  createState: () => ({ cups: [] }),
  bindTools: (state) => bindTools(state, [brew]),
  verifiers: [{ id: "V", name: "Tea", check: ({ cups }) => [check("one", cups.length === 1)] }],
};
const task = { id: "T", title: "T", instruction: "Brew.", difficulty: "easy", verifierId: "V" };

/** `responses/NAME` is OpenAI with no base URL given, and so the Responses API. */
async function play(script, { model = "openai/m", policy = "Be brief.", ...settings } = {}) {
  const server = await startModelServer(script);
  const isResponses = model.startsWith("responses/");
  const before = process.env;
  process.env = { OPENAI_BASE_URL: server.url, OPENAI_API_KEY: "test" };
  const agent = await createModelAgent({
    model: model.replace("responses/", "openai/"),
    baseUrl: isResponses ? undefined : server.url,
    maxSteps: 5,
    maxTools: 128,
    timeoutMs: 60_000,
    ...settings,
  }).finally(() => (process.env = before));
  const events = [];
  const episode = createEpisode({ environment, task, policy, onEvent: (one) => events.push(one) });
  const { result, warnings, usage } = await runAgent(episode, agent);
  expect(server.refusals).toEqual([]);
  const steps = events.filter(({ type }) => type === "model_step");
  const sent = server.requests.map(({ body }) => body);
  return { ...result, warnings, usage, steps, sent, requests: server.requests };
}

const reply = (body, status = 200) => ({ status, body: JSON.stringify(body), headers: NOW });
const NOW = { "retry-after": "0" };
const chat = (message, finish_reason = "stop", usage, more = {}) =>
  reply({ choices: [{ message, finish_reason, ...more }], usage });
const claude = (stop_reason, usage = { input_tokens: 1, output_tokens: 1 }) =>
  reply({ type: "message", content: [], stop_reason, usage });
const gemini = (finishReason) => reply({ candidates: [{ finishReason }] });
const call = (given, more = {}) => ({
  id: "c",
  function: { name: "brew", arguments: given },
  ...more,
});
const BREW = { calls: [{ name: "brew" }] };
const DONE = { text: "Done." };
const slowly = () => sleep(1800, DONE);

it.each([
  ["", {}],
  ["null", {}],
  [undefined, {}],
  [{ size: "big" }, { size: "big" }],
  ['{"size":null}', { size: null }],
])("takes the arguments %j", async (given, input) => {
  const run = await play([chat({ tool_calls: [call(given)] }, "tool_calls"), DONE]);
  expect(run).toMatchObject({ passed: true, toolErrors: 0, warnings: [] });
  expect(run.steps[0].toolCalls).toEqual([{ id: "c", name: "brew", input }]);
});

it.each(["openai/m", "responses/m"])(
  "reads and notes arguments that %s encoded twice",
  async (model) => {
    const twice = { name: "brew", arguments: JSON.stringify('{"size":"big"}') };
    const { passed, steps } = await play([{ calls: [twice] }, DONE], { model });
    expect(passed).toBe(true);
    expect(steps[0].toolCalls).toMatchObject([
      { input: { size: "big" }, note: expect.stringContaining("twice") },
    ]);
  },
);

it("does not run a call that was cut off before its arguments", async () => {
  const run = await play([chat({ tool_calls: [call("")] }, "length"), BREW, DONE]);
  expect(run).toMatchObject({ passed: true, toolErrors: 1 });
  expect(run.warnings).toEqual([expect.stringContaining("--max-output-tokens")]);
});

it.each([
  [{ content: '<tool_call>\n{"name": "brew", "arguments": {}}\n</tool_call>' }, 1],
  [{ content: 'Sure.\n```json\n{"parameters": {"size": "a"}, "name": "brew"}\n```' }, 1],
  [{ content: "<function=brew><parameter=size>big</parameter></function>" }, 1],
  [{ content: "[TOOL_CALLS]brew[ARGS]{}" }, 1],
  [{ content: '[brew(size="big")]' }, 1],
  [{ content: "", reasoning_content: "<tool_call><function=brew>" }, 1],
  [{ content: 'I used brew (once). {"name": "brew", "cups": 1}' }, 0],
])("warns of a call as text in %j, %i times", async (message, count) => {
  const { warnings } = await play([chat(message)]);
  expect(warnings).toEqual(Array(count).fill(expect.stringContaining("not parsing tool calls")));
});

it.each([
  { reasoning: "Hm." },
  { reasoning_content: "Hm." },
  { reasoning: "Hm.", reasoning_details: [{ type: "reasoning.encrypted", data: "abc" }] },
  { extra_content: { google: { thought_signature: "abc" } } },
])("sends %j back as it came, and a call's signature", async (fields) => {
  const signed = call("{}", {
    type: "function",
    extra_content: { google: { thought_signature: "s" } },
  });
  const message = { role: "assistant", content: null, tool_calls: [signed], ...fields };
  const { sent } = await play([chat(message, "tool_calls"), DONE]);
  expect(sent[1].messages[2]).toEqual(message);
});

it.each([
  ["openai/m", chat({ content: "Half", tool_calls: [call("{}")] }, "error")],
  ["openai/m", reply({ error: { code: 502, message: "Upstream" } })],
  ["openai/m", { status: 200, body: '{"choices": [', headers: NOW }],
  ["anthropic/m", reply({ type: "error", error: { type: "overloaded_error", message: "Busy" } })],
  ["google/m", reply({ error: { code: 503, message: "Busy" } })],
  [
    "responses/m",
    reply({ error: { code: "server_error", type: "x", message: "Busy" }, output: [] }),
  ],
])(
  "retries a failure that %s hides in a 200, and then blames the provider",
  async (model, turn) => {
    const mended = await play([turn, BREW, DONE], { model });
    expect([mended.passed, mended.steps[0].retries.length]).toEqual([true, 1]);
    const broken = await play([turn], { model });
    expect([broken.terminationReason, broken.sent.length]).toEqual(["provider_error", 6]);
  },
);

it.each([
  ["openai/m", reply({ error: { code: 402, message: "No credit" } }), "No credit"],
  ["google/m", reply({ promptFeedback: { blockReason: "SAFETY" } }), "blocked the prompt"],
])("does not retry what %s will refuse again", async (model, turn, words) => {
  const { terminationReason, error, sent } = await play([turn], { model });
  expect([terminationReason, sent.length]).toEqual(["provider_error", 1]);
  expect(error).toContain(words);
});

const refuse = (message, code) => reply({ error: { message, code } }, 400);
const MALFORMED = "MALFORMED_FUNCTION_CALL";

it.each([
  ["openai/m", "length", chat({ content: "The ans" }, "length")],
  ["openai/m", "content_filter", chat({ content: null }, "content_filter")],
  ["openai/m", "refusal", chat({ refusal: "No." })],
  ["openai/m", MALFORMED, chat({}, "error", undefined, { native_finish_reason: MALFORMED })],
  ["openai/m", "malformed_tool_call", refuse("Failed to call a function.", "tool_use_failed")],
  ["anthropic/m", "max_tokens", claude("max_tokens")],
  ["anthropic/m", "refusal", claude("refusal")],
  ["google/m", MALFORMED, gemini(MALFORMED)],
  ["google/m", "SAFETY", gemini("SAFETY")],
  [
    "responses/m",
    "length",
    reply({ output: [], incomplete_details: { reason: "max_output_tokens" } }),
  ],
  ["openai/m", "context_length_exceeded", refuse("Too much.", "context_length_exceeded")],
  ["anthropic/m", "context_length_exceeded", refuse("prompt is too long: 9 tokens > 8 maximum")],
  ["google/m", "context_length_exceeded", refuse("The input token count (9) exceeds the maximum")],
])("grades a rollout of %s that ends on %s, and names the cause", async (model, cause, turn) => {
  const run = await play([BREW, turn], { model });
  expect(run).toMatchObject({ terminationReason: "agent_error", checks: [{ passed: true }] });
  expect(run.error).toContain(cause);
  expect(run.sent).toHaveLength(2);
});

it("does not blame the agent for a first request that is too long", async () => {
  const run = await play([refuse("Too much.", "context_length_exceeded")]);
  expect(run.terminationReason).toBe("provider_error");
});

it("does not excuse an agent file that outgrew the context", () => {
  const error = Object.assign(new Error("400 prompt is too long"), { status: 400 });
  expect(() => rethrowProviderError(error)).toThrow("outgrew");
});

const retryInfo = { error: { code: 429, message: "Slow", details: [{ retryDelay: "3600s" }] } };

it.each([
  ["google/m", retryInfo],
  ["openai/m", [retryInfo]],
  ["openai/m", { error: { message: "Upstream", metadata: { raw: JSON.stringify(retryInfo) } } }],
  ["openai/m", { error: { message: "Please try again in 7m2.5s." } }],
])("reads the wait that %s gives in the body", async (model, body) => {
  const { error, sent } = await play([{ status: 429, body: JSON.stringify(body) }], { model });
  expect([error, sent.length]).toEqual([expect.stringContaining("no time left"), 1]);
});

it("waits as long as the body asks", async () => {
  const body = JSON.stringify(retryInfo).replace("3600", "0.8");
  const { passed, requests } = await play([{ status: 429, body }, BREW, DONE], {
    model: "google/m",
  });
  expect(passed).toBe(true);
  expect(requests[1].at - requests[0].at).toBeGreaterThan(750);
});

it("waits for a model's turn, a model file's too, for longer than fetch would", async () => {
  const key = Symbol.for("undici.globalDispatcher.1");
  const { url } = await startModelServer(slowly);
  const post = { method: "POST", body: '{"model":"m","messages":[{"role":"user","content":"a"}]}' };
  const request = new Request(`${url}/chat/completions`, post);
  const usual = globalThis[key];
  // In place of 300 s. It is enforced to within a second or so.
  globalThis[key] = new usual.constructor({ headersTimeout: 1 });
  onTestFinished(() => void (globalThis[key] = usual));
  const file = { default: createOpenAICompatible({ name: "mine", baseURL: url })("m") };
  const { signal } = new AbortController();
  const user = modelUser({ model: "m.ts", brief: "Tea." }, {}, file);
  const said = user([{ role: "agent", text: "Hello?" }], { instruction: "Hi.", signal });
  const run = play(slowly);
  await sleep(1);
  await expect(fetch(request)).rejects.toMatchObject({ cause: { name: "HeadersTimeoutError" } });
  expect(await said).toMatchObject(DONE);
  const { terminationReason, sent } = await run;
  expect([terminationReason, sent.length]).toEqual(["completed", 1]);
});

const LONG = "Never brew the same tea twice in a day. ".repeat(1000);
const counting = (prompt_tokens) => chat({ content: "Done." }, "stop", { prompt_tokens });

it.each([
  [4096, 1],
  [10_000, 0],
  [0, 0],
])("given %i of 10,000 prompt tokens, warns of a cut %i times", async (tokens, count) => {
  const { warnings } = await play([counting(tokens)], { model: "ollama/m", policy: LONG });
  expect(warnings).toEqual(
    Array(count).fill(expect.stringContaining("prompt seems to have been cut")),
  );
});

const SETTINGS = { temperature: 0.5, maxOutputTokens: 99 };

it("sends a known reasoning model what it takes, and warns of the rest", async () => {
  const { sent, warnings } = await play([DONE], { model: "openai/gpt-5", ...SETTINGS });
  expect(Object.keys(sent[0]).sort()).toEqual([
    "max_completion_tokens",
    "messages",
    "model",
    "tools",
  ]);
  expect(warnings).toEqual([expect.stringMatching(/^--temperature was not sent/)]);
  const usual = await play([DONE], { model: "openai/gpt-4o", ...SETTINGS });
  expect(usual).toMatchObject({ sent: [{ temperature: 0.5, max_tokens: 99 }], warnings: [] });
});

it("learns what another model takes from its refusals", async () => {
  const { sent, warnings, terminationReason } = await play(({ body }) => {
    if (body.max_tokens)
      return refuse("Unsupported: 'max_tokens'. Use 'max_completion_tokens' instead.");
    return body.temperature ? refuse("'temperature' does not support 0.5 with this model.") : DONE;
  }, SETTINGS);
  expect([terminationReason, sent[2].max_completion_tokens]).toEqual(["completed", 99]);
  expect(warnings).toEqual([expect.stringContaining("--temperature")]);
});

it.each([
  ["responses/gpt-5", { temperature: 0.5 }, "--temperature"],
  ["anthropic/m", { temperature: 1.5 }, "--temperature"],
  ["responses/gpt-4o", { reasoningEffort: "low" }, "--reasoning-effort"],
])("warns of a setting that the client of %s changes", async (model, settings, flag) => {
  const { warnings } = await play([DONE], { model, ...settings });
  expect(warnings).toEqual([expect.stringContaining(flag)]);
});

it.each([
  ["openai/m", { reasoning_effort: "low" }],
  ["responses/gpt-5", { reasoning: { effort: "low" }, store: false }],
  [
    "anthropic/claude-opus-4-6",
    { thinking: { type: "adaptive" }, output_config: { effort: "low" } },
  ],
  ["anthropic/claude-sonnet-4-5", { thinking: { type: "enabled", budget_tokens: 2048 } }],
  ["google/gemini-3-pro", { generationConfig: { thinkingConfig: { thinkingLevel: "low" } } }],
  ["google/gemini-2.5-pro", { generationConfig: { thinkingConfig: { thinkingBudget: 2048 } } }],
])("gives %s the reasoning effort in its own form", async (model, body) => {
  const run = await play([DONE], { model, reasoningEffort: "low" });
  expect(run).toMatchObject({ sent: [body], warnings: [] });
});

it("has Anthropic cache the tools, the policy and the conversation, and prices that", async () => {
  const cached = { cache_read_input_tokens: 10_000, cache_creation_input_tokens: 1000 };
  const last = claude("end_turn", { input_tokens: 90, output_tokens: 7, ...cached });
  const { sent, usage } = await play([BREW, last], { model: "anthropic/claude-sonnet-4-5" });
  const { tools, system, messages } = sent[1];
  for (const marked of [tools[0], system[0], messages.at(-1).content[0]]) {
    expect(marked.cache_control).toEqual({ type: "ephemeral" });
  }
  expect(JSON.stringify(sent[1]).match(/cache_control/g)).toHaveLength(3);
  expect(usage).toEqual({
    inputTokens: 11_100,
    outputTokens: 10,
    cacheReadTokens: 10_000,
    cacheWriteTokens: 1000,
    costUsd: expect.closeTo((100 * 3 + 10_000 * 0.3 + 1000 * 3.75 + 10 * 15) / 1e6, 10),
  });
});

it.each([
  [{ cost: 0.5 }, { costUsd: 0.5 }],
  [{ cost: 0 }, { costUsd: 0 }],
  [{ prompt_tokens_details: { cached_tokens: 1e6 } }, { cacheReadTokens: 1e6, costUsd: 11.25 }],
  [{ completion_tokens_details: { reasoning_tokens: 7 } }, { reasoningTokens: 7, costUsd: 12.5 }],
  [{ total_tokens: 3e6 }, { outputTokens: 2e6, reasoningTokens: 1e6, costUsd: 22.5 }],
])("reads the usage %j", async (more, read) => {
  const turn = chat({ content: "Done." }, "stop", {
    prompt_tokens: 1e6,
    completion_tokens: 1e6,
    ...more,
  });
  const { usage } = await play([turn], { model: "openai/gpt-4o" });
  expect(usage).toEqual({ inputTokens: 1e6, outputTokens: 1e6, ...read });
});

it("warns when a model that costs money counts no tokens", async () => {
  const { usage, warnings } = await play([chat({ content: "Done." })], { model: "openai/gpt-4o" });
  expect([usage, warnings]).toEqual([undefined, [expect.stringContaining("counted no tokens")]]);
});

async function ask(role, script, text = "Hello?") {
  const server = await startModelServer(script);
  const choice = { model: "openai/m", baseUrl: server.url, brief: "Tea." };
  const { signal } = new AbortController();
  return role === "judge"
    ? modelJudge(choice, {})({ question: "Kind?", text, signal })
    : modelUser(choice, {})([{ role: "agent", text }], { instruction: "Hi.", signal });
}

it.each(["user", "judge"])("holds the %s's provider to the same rules", async (role) => {
  const fine = chat({ content: '{"score": 1}' }, "stop", { prompt_tokens: 4096 });
  const { warnings } = await ask(role, [reply({ error: { code: 502 } }), fine], LONG);
  expect(warnings).toEqual([expect.stringContaining("been cut")]);
  const tooLong = refuse("Too much.", "context_length_exceeded");
  for (const turn of [chat({ content: '{"score": 1} but' }, "length"), tooLong]) {
    await expect(ask(role, [turn])).rejects.toMatchObject({ code: "provider_error" });
  }
});
