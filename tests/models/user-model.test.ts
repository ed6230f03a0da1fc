import { expect, it } from "vitest";
import { startModelServer } from "../testing/model-server.js";
import { cleanUpAfterAll, createShop, KEY } from "./testing/shop.js";

cleanUpAfterAll();

it.each([
  ["openai", "OPENAI_API_KEY", "OPENAI_BASE_URL"],
  ["anthropic", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"],
  ["google", "GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL"],
])(
  "retries a user played by %s as often as an agent, with a key in .env",
  async (provider, key, url) => {
    const busy = { status: 429, headers: { "retry-after": "0" } };
    const script = [...Array.from({ length: 5 }, () => busy), { text: "Tea." }, { text: "Milk." }];
    const server = await startModelServer(script, { key: KEY });
    const shop = createShop({ user: { brief: "You want tea." } });
    shop.write({
      ".env": `${key}=${KEY}\n${url}=${server.url}`,
      "silo.agent.mjs":
        'export default async ({ say }) => [await say("What?"), await say("And?")];',
    });
    const { result, printed } = await shop.run(`--user-model ${provider}/m`);
    expect(server.refusals).toEqual([]);
    expect(result.agentOutput).toEqual(["Tea.", "Milk."]);
    expect(printed).not.toContain("AI SDK");
    expect(server.requests[0].body.store).toBe(provider === "openai" ? false : undefined);
  },
);
