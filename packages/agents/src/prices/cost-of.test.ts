import { expect, it, onTestFinished, vi } from "vitest";
import { costOf } from "./cost-of.js";

const MILLION = { inputTokens: 1e6, outputTokens: 1e6 };

it.each([
  [{ model: "openai/gpt-4o" }, 12.5],
  [{ model: "gpt-4o-2024-08-06" }, 12.5],
  [{ model: "azure/gpt-4o" }, 12.5],
  [{ model: "openai/gpt-4o", url: "http://127.0.0.1:1/v1" }, 12.5],
  [{ model: "openai/openai/gpt-4o", url: "https://openrouter.ai/api/v1" }, 12.5],
  [{ model: "openai/gpt-4o", prices: { "gpt-4o": { input: 1, output: 2 } } }, 3],
  [{ model: "ollama/m", prices: { "ollama/m": { input: 0, output: 0 } } }, 0],
  [{ model: "ollama/gpt-4o", prices: { "openai/gpt-4o": { input: 1, output: 2 } } }, undefined],
  [{ model: "ollama/gpt-oss-120b" }, undefined],
  [{ model: "openai/gpt-4o-mine" }, undefined],
  [{ model: "whisper-1" }, undefined],
  [{ model: "constructor" }, undefined],
])("prices a million tokens each way of %j at %s, with no request", (priced, dollars) => {
  const fetched = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("offline"));
  onTestFinished(() => fetched.mockRestore());
  expect(costOf(MILLION, priced)).toBe(dollars);
  expect(fetched).not.toHaveBeenCalled();
});

it("prices cached tokens at their own rates", () => {
  const usage = { ...MILLION, cacheReadTokens: 5e5, cacheWriteTokens: 25e4 };
  const prices = { m: { input: 4, output: 10, cacheRead: 1, cacheWrite: 8 } };
  expect(costOf(usage, { model: "m", prices })).toBe(1 + 10 + 0.5 + 2);
});

it.each([
  { inputTokens: 5 },
  { ...MILLION, cacheReadTokens: 2e6 },
  { ...MILLION, outputTokens: -1 },
])("does not price %j", (usage) => expect(costOf(usage, { model: "gpt-4o" })).toBeUndefined());
