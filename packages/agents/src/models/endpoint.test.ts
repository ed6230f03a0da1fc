import { expect, it } from "vitest";
import { findEndpoint } from "./endpoint.js";

const keys = { OPENAI_API_KEY: "a", ANTHROPIC_API_KEY: "b", GOOGLE_API_KEY: "c\n" };

it.each([
  ["openai/m", "https://api.openai.com/v1", "a"],
  ["anthropic/m", "https://api.anthropic.com/v1", "b"],
  ["google/m", "https://generativelanguage.googleapis.com/v1beta", "c"],
  ["ollama/m", "http://localhost:11434/v1", undefined],
])("knows where %s is, and gives it only its own key", (model, href, key) => {
  const endpoint = findEndpoint({ model }, keys);
  expect([endpoint.url.href, endpoint.key]).toEqual([href, key]);
});

it("takes Anthropic's address as its own SDK does, with no version", () => {
  const variables = { ...keys, ANTHROPIC_BASE_URL: "https://proxy.example" };
  expect(findEndpoint({ model: "anthropic/m" }, variables).url.pathname).toBe("/v1");
});

it.each(["", "gpt-4o", "openai/", "xai/grok", "constructor/m"])("refuses the model %j", (model) => {
  expect(() => findEndpoint({ model }, keys)).toThrow("must be provider/name");
});

it("refuses a key that cannot be a header, without repeating it", () => {
  expect(() => findEndpoint({ model: "openai/m" }, { OPENAI_API_KEY: "sk-1\nsk-2" })).toThrow(
    /^OPENAI_API_KEY holds a line break[^\d]*$/,
  );
});
