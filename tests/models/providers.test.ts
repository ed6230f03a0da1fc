import { describe, expect, it } from "vitest";
import { startModelServer } from "../testing/model-server.js";
import { cleanUpAfterAll, createShop, KEY, SOLVED } from "./testing/shop.js";

cleanUpAfterAll();

describe.each([
  ["openai", "responses", "OPENAI_BASE_URL", "OPENAI_API_KEY"],
  ["anthropic", "anthropic", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"],
  ["google", "gemini", "GOOGLE_GEMINI_BASE_URL", "GEMINI_API_KEY"],
  ["ollama", "chat", "OLLAMA_BASE_URL", ""],
])("%s", (provider, format, urlVariable, keyVariable) => {
  it("solves a task through a retry and a made-up tool, set up by .env", async () => {
    const busy = { status: 429, headers: { "retry-after": "0" } };
    const madeUp = { calls: [{ name: "multi_tool_use.parallel" }] };
    const key = keyVariable ? KEY : undefined;
    const server = await startModelServer([busy, madeUp, ...SOLVED], { key });
    const shop = createShop();
    shop.write({ ".env": `${urlVariable}=${server.url}\n${key ? `${keyVariable}="${key}"` : ""}` });
    const { result, events } = await shop.run(`--model ${provider}/m`);

    expect(server.refusals).toEqual([]);
    expect(result).toMatchObject({
      passed: true,
      agentOutput: "Done.",
      toolCalls: 3,
      toolErrors: 1,
    });
    expect(server.requests[0]).toMatchObject({
      format,
      system: "Be brief.",
      tools: ["add_item", "list_items"],
      messages: [{ role: "user", text: "Buy." }],
    });
    expect(server.requests[3].messages.slice(-2).map(({ text }) => text)).toEqual([
      '{"count":1}',
      '{"count":2}',
    ]);
    expect(events("model_step")).toMatchObject([
      { retries: [expect.stringContaining("429")] },
      {
        model: `${provider}/m`,
        text: "Adding.",
        toolCalls: [{ input: { item: "tea" } }, { input: { item: "milk" } }],
        usage: { inputTokens: 10, outputTokens: 3 },
        finishReason: "tool-calls",
      },
      { text: "Done.", toolCalls: [], finishReason: "stop" },
    ]);
  });

  // Ollama takes no key.
  if (keyVariable) {
    it("hides a wrong key that is echoed, and does not retry", async () => {
      const server = await startModelServer(SOLVED, { key: "another" });
      const shop = createShop();
      const env = { [urlVariable]: server.url, [keyVariable]: KEY };
      const { result, status, printed } = await shop.run(`--model ${provider}/m`, env);
      expect([status, result.terminationReason]).toEqual([2, "provider_error"]);
      expect(result.error).toContain("answered 401: Incorrect API key provided: ***");
      expect(server.refusals).toHaveLength(1);
      expect(printed + shop.stored()).not.toContain(KEY);
    });
  }
});

it("speaks Chat Completions to a base URL, with no key and the settings given", async () => {
  const server = await startModelServer(SOLVED);
  const flags = `--base-url ${server.url}/ --temperature 0 --max-output-tokens 50`;
  const { result } = await createShop().run(`--model openai/org/m:8b ${flags}`);
  expect(result.passed).toBe(true);
  expect(server.requests[0].headers.authorization).toBeUndefined();
  expect(server.requests[0]).toMatchObject({
    format: "chat",
    body: { model: "org/m:8b", temperature: 0, max_tokens: 50 },
  });
});

it.each([
  ["--model openai/m", "api_key_missing", "Set OPENAI_API_KEY"],
  ["--model gpt-4o", "invalid_option", "provider/name"],
  ["--model opnai/m", "invalid_option", 'Did you mean "openai"?'],
  ["--model openai/m --solution", "invalid_option", "Give one agent"],
  ["--model openai/m --temperature hot", "invalid_option", "from 0 to 2"],
  ["--model openai/m --base-url nowhere", "invalid_option", "http://"],
  ["--max-steps 3", "invalid_option", "--max-steps needs --model"],
])("refuses %s before any rollout", async (flags, code, words) => {
  const server = await startModelServer(SOLVED);
  const shop = createShop();
  const { result, status } = await shop.run(flags, { OPENAI_BASE_URL: server.url });
  expect(result.error).toEqual({ code, message: expect.stringContaining(words) });
  expect([status, server.requests.length, shop.exists(".silo/runs")]).toEqual([2, 0, false]);
});
