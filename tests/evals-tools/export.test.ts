import { Writable } from "node:stream";
import { Silo } from "@burn0/silo";
import { parse } from "csv-parse/sync";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createShop, SELL } from "./testing/shop.js";

afterAll(removeProjects);

const lines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

it("keeps formulas and line breaks as text in CSV", async () => {
  const shop = createShop(String.raw`return ["=1+1", "a\r=2", 'b,"c"\nd'][trial];`);
  await shop.mustSilo("eval --runs 3");
  await shop.mustSilo("export latest --format csv --out out/runs.csv");
  const rows = parse(shop.read("out/runs.csv"), { columns: true });
  expect(rows.map((row) => row.agentOutput)).toEqual(["'=1+1", "a\r=2", 'b,"c"\nd']);
  expect(rows[0]).toMatchObject({ taskId: "T1", passed: "false", reward: "0.5" });
});

it("writes no half of a character, which has no UTF-8", async () => {
  const shop = createShop(String.raw`return "ok\ud83d \\ud83d 😀";`);
  await shop.mustSilo("eval");
  const [{ rollouts }] = lines(await shop.mustSilo("export latest --format rl"));
  expect(rollouts[0].messages.at(-1).content).toBe("ok\ufffd \\ud83d 😀");
});

it("writes passing runs as chats, with their tools and policy", async () => {
  const shop = createShop(`if (trial) return;
    recordModelStep({ text: "Selling." }); await callTool("sell", { id: "A" });
    recordModelStep({ text: "Sold." }); return "Sold.";`);
  await shop.mustSilo("eval --runs 2");
  const chats = lines(await shop.mustSilo("export latest --format sft"));
  const { id } = chats[0].messages[2].tool_calls[0];
  const call = { id, type: "function", function: { name: "sell", arguments: '{"id":"A"}' } };
  expect(chats.map((chat) => chat.messages)).toEqual([
    [
      { role: "system", content: "Be kind." },
      { role: "user", content: "Sell A." },
      { role: "assistant", content: "Selling.", tool_calls: [call] },
      { role: "tool", tool_call_id: id, content: '{"status":"sold","price":5}' },
      { role: "assistant", content: "Sold." },
    ],
  ]);
  expect(chats[0].tools.map((tool) => tool.function.name)).toEqual(["sell", "drop"]);
  expect((await shop.mustSilo("export latest --format sft --json")).json).toEqual(chats);
});

it("rescales rewards so that doing nothing is 0, and gives an errored rollout none", async () => {
  const body = 'if (trial === 3) outage(); if (trial < 2) await callTool(["sell", "drop"][trial]);';
  const shop = createShop(body, { tasks: ["T1", "T2"] });
  await shop.silo("eval --runs 4");
  const groups = lines(await shop.mustSilo("export latest --format rl"));
  expect(groups.map((group) => [group.taskId, group.idleReward])).toEqual([
    ["T1", 0.5],
    ["T2", 0.5],
  ]);
  expect(groups[1].rollouts.map((each) => [each.reward, each.rescaledReward])).toEqual([
    [1, 1],
    [0, -1],
    [0.5, 0],
    [null, null],
  ]);
});

it("does not rescale where doing nothing earns everything", async () => {
  const shop = createShop(SELL, { checks: 'return [check("any", true)];' });
  await shop.mustSilo("run --task T1");
  const exported = await shop.mustSilo("export latest --format rl");
  expect(lines(exported)).toMatchObject([
    { idleReward: 1, rollouts: [{ reward: 1, rescaledReward: null }] },
  ]);
  expect(exported.stderr).toContain("is already 1");
});

it("reads no further ahead than a slow stream takes", async () => {
  const shop = createShop('return "x".repeat(200_000);');
  await shop.mustSilo("eval --runs 10");
  const waiting = [];
  const out = new Writable({
    write: (_, __, done) => void setTimeout(() => (waiting.push(out.writableLength), done()), 10),
  });
  const report = await Silo.open({ cwd: shop.dir }).export("latest", { format: "rl", out });
  expect(report.exported).toBe(10);
  expect(Math.max(...waiting)).toBeLessThan(400_000);
});
