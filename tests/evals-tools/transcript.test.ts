import { Silo } from "@burn0/silo";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createShop } from "./testing/shop.js";

afterAll(removeProjects);

const OWN_TOOL = { name: "checkout", description: "Sell.", parameters: { type: "object" } };
const callOf = (input) => ({
  id: "c1",
  type: "function",
  function: { name: "checkout", arguments: input },
});

const RECORDER = `
export default async ({ callTool, recordTranscript, trial }) => {
  await callTool("sell", {});
  if (trial === 1) return "Sold.";
  const messages = [{ role: "system", content: "The key is " + process.env.SHOP_KEY }];
  recordTranscript({ messages });
  messages.push({ role: "assistant", content: null, tool_calls: [${JSON.stringify(callOf('{"item":"A"}'))}] });
  recordTranscript({ messages, tools: [${JSON.stringify(OWN_TOOL)}] });
  return "Sold.";
};`;

it("exports an agent's own chat in every format, with no secret, and Silo's for a run that has none", async () => {
  const shop = createShop();
  shop.write({ "silo.agent.ts": RECORDER, ".env": "SHOP_KEY=hunter2-hunter2" });
  await shop.mustSilo("eval --runs 2");
  const silo = Silo.open({ cwd: shop.dir });
  const exported = async (format) => {
    const { warnings } = await silo.export("latest", { format, out: "out.json", array: true });
    expect(warnings).toEqual([expect.stringContaining("Only some runs recorded")]);
    return shop.readJson("out.json");
  };
  const tools = [{ type: "function", function: OWN_TOOL }];
  const messagesWith = (content, input) => [
    { role: "system", content: "The key is ***" },
    { role: "assistant", content, tool_calls: [callOf(input)] },
  ];
  const messages = messagesWith(null, '{"item":"A"}');
  expect((await exported("sft"))[0]).toEqual({ messages, tools });

  const [own, seen] = await exported("trl");
  expect(own).toEqual({ messages: messagesWith("", { item: "A" }), tools });
  expect(seen.messages[2].content).toBe("");
  expect(seen.messages[2].tool_calls[0].function).toEqual({ name: "sell", arguments: {} });

  const [group] = await exported("rl");
  expect(group).toMatchObject({ tools, rollouts: [{ messages }, { tools: seen.tools }] });

  const { runId } = group.rollouts[0];
  const trace = shop.read(`.silo/runs/${runId}/trace.jsonl`);
  expect(trace.match(/"transcript"|hunter2/g)).toEqual(['"transcript"']);
  await shop.mustSilo(`replay ${runId}`);
});

it("keeps for TRL the arguments that a server encoded twice", async () => {
  const shop = createShop();
  const silo = Silo.open({ cwd: shop.dir });
  const twice = JSON.stringify('{"item":"A"}');
  await (
    await silo.environments.open("shop")
  ).run({
    task: "T1",
    async agent({ callTool, recordTranscript }) {
      await callTool("sell", {});
      recordTranscript({ messages: [{ role: "assistant", tool_calls: [callOf(twice)] }] });
      return "Sold.";
    },
  });
  await silo.export("latest", { format: "trl", out: "out.json" });
  expect(shop.readJson("out.json").messages[0].tool_calls).toEqual([callOf({ item: "A" })]);
});

it("says what is wrong with a transcript", async () => {
  const env = await Silo.open({ cwd: createShop().dir }).environments.open("shop");
  const errorOf = async (given) =>
    (await env.run({ task: "T1", agent: (input) => input.recordTranscript(given) })).error;
  expect(await errorOf([{ role: "user" }])).toContain('needs "messages"');
  expect(await errorOf({ messages: [{ role: "user" }], tools: { sell: {} } })).toContain('"tools"');
});
