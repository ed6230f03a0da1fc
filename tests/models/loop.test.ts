import { expect, it } from "vitest";
import { startModelServer } from "../testing/model-server.js";
import { add, cleanUpAfterAll, createShop, SOLVED } from "./testing/shop.js";

cleanUpAfterAll();

it("traces malformed arguments as tool errors, and goes on", async () => {
  const calls = ["", '{"item": "te', "null", "[]"].map((text) => ({ ...add(0), arguments: text }));
  const noArguments = { name: "list_items", arguments: "" };
  const server = await startModelServer([{ calls: [...calls, noArguments] }, ...SOLVED]);
  const { result, events } = await createShop().chat(server);
  expect(result).toMatchObject({ passed: true, toolCalls: 7, toolErrors: 4 });
  const refused = events("tool_result").slice(0, 4);
  expect(refused.map(({ output }) => output.code)).toEqual(Array(4).fill("invalid_input"));
  expect(events("tool_call")[1].input).toBe('{"item": "te');
  expect(server.requests[1].messages.at(-2)?.text).toContain("must be a JSON object");
});

it("says turns without calls to the user, and acts on their last reply", async () => {
  const server = await startModelServer([{ text: "What?" }, ...SOLVED]);
  const { result, events } = await createShop({ user: { script: ["Tea, milk."] } }).chat(server);
  expect(result).toMatchObject({ passed: true, terminationReason: "completed" });
  expect(events("message").map(({ text }) => text)).toEqual(["What?", "Tea, milk.", "Done."]);
  expect(server.requests[1].messages.at(-1)).toMatchObject({ role: "user", text: "Tea, milk." });
  expect(server.requests).toHaveLength(3);
});

it("keeps an empty turn and an empty reply from being refused", async () => {
  const server = await startModelServer([{}, ...SOLVED]);
  const shop = createShop({ user: { module: "./quiet.ts" } });
  const quiet = `export default (...given) => (JSON.stringify(given).includes("Done.") ? null : "");`;
  shop.write({ ".silo/environments/shop/quiet.ts": quiet });
  const { result } = await shop.run(`--model anthropic/m --base-url ${server.url}`);
  expect([server.refusals, result.passed]).toEqual([[], true]);
});

it.each([
  ["--max-steps 3", "agent_error", 3],
  ["--max-tool-calls 3", "max_tool_calls", 4],
])("stops a model that never finishes at %s", async (flags, reason, requests) => {
  const server = await startModelServer([{ calls: [add("tea")] }]);
  const { result } = await createShop().chat(server, flags);
  expect([result.terminationReason, server.requests.length]).toEqual([reason, requests]);
});

it("offers 128 tools as they are", async () => {
  const server = await startModelServer(SOLVED);
  const { events } = await createShop({ extraTools: 126 }).chat(server);
  expect(server.requests[0].tools).toHaveLength(128);
  expect(events("model_step")[0].toolSearch).toBeUndefined();
});

const search = (query: unknown) => ({ calls: [{ name: "search_tools", arguments: { query } }] });

it("offers search for 129 tools, and records it", async () => {
  const server = await startModelServer([search(7), search("put items"), ...SOLVED]);
  const shop = createShop({ extraTools: 127 });
  const { result, events } = await shop.chat(server);
  expect(result).toMatchObject({ passed: true, toolCalls: 2 });
  expect((await shop.silo("runs show latest")).stdout.match(/Tool search .*/g)).toEqual([
    'Tool search {"query":7}',
    'Tool search {"query":"put items"}',
  ]);
  expect(server.requests[0].tools).toEqual(["search_tools"]);
  expect(server.requests[0].system).toMatch(/^Be brief\.\n\n.*report_126\.$/);
  expect(server.requests[2].tools).toEqual(["search_tools", "add_item", "list_items"]);
  expect(events("model_step").map(({ toolSearch }) => toolSearch)).toMatchObject([
    { total: 129, searches: [{ isError: true }] },
    { searches: [{ output: { loaded: [{ name: "add_item" }, { name: "list_items" }] } }] },
    { searches: [] },
    { searches: [] },
  ]);
});

it("unloads the tools unused for longest to stay within --max-tools", async () => {
  const server = await startModelServer([search("report_7"), ...SOLVED]);
  await createShop({ extraTools: 20 }).chat(server, "--max-tools 3");
  expect(server.requests[1].tools).toEqual(["search_tools", "report_0", "report_7"]);
  expect(server.requests[2].tools).toEqual(["search_tools", "add_item", "report_7"]);
});
