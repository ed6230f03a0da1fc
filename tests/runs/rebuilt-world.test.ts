import { afterAll, expect, it } from "vitest";
import { overHttp } from "../server/testing/clients.js";
import { createDesk } from "../server/testing/desk.js";
import { removeProjects } from "../testing/project.js";

afterAll(removeProjects);

const INDEX = ".silo/environments/desk/index.ts";

/** Ticket A is in the inbox too. The task passes once A is closed there, and is the last ticket. */
const environment = (owner) => `
import { bindTools as bind, check } from "@burn0/silo";
export function createState() {
  const ticket = { open: true };
  return { owner: "${owner}", tickets: { A: ticket, B: { open: true } }, inbox: [ticket] };
}
const tool = (name, run) => ({ name, description: name, inputSchema: { type: "object" }, run });
export const bindTools = (state) => bind(state, [
  tool("bump", ({ tickets }) => { const { A } = tickets; delete tickets.A; tickets.A = A; }),
  tool("close", (state) => new Promise(setImmediate).then(() => {
    state.tickets.A.open = false;
    return structuredClone(Object.freeze(state.inbox));
  })),
  tool("spin", () => { for (;;); }),
]);
export const verifiers = ["NOTE", "TALK"].map((taskId) => ({
  id: "V-" + taskId, taskId, name: "Closed",
  check: (final, initial) => [
    check("last", Object.keys(final.tickets).at(-1) === "A"),
    check("closed", !final.inbox[0].open),
    check("one record", [final, initial].every(({ inbox, tickets }) => inbox.includes(tickets.A))),
  ],
}));
`;

it("regrades and replays a run as it was graded, and shows no change for a reordering", async () => {
  const agent = `export default async ({ callTool }) => { await callTool("bump"); await callTool("close"); };`;
  const desk = createDesk({ files: { [INDEX]: environment("Ana"), "silo.agent.ts": agent } });
  expect((await desk.mustSilo("run --task NOTE --json")).json.reward).toBe(1);
  expect((await desk.mustSilo("replay latest --json")).json.same).toBe(true);
  const { stdout } = await desk.mustSilo("runs show latest");
  expect(stdout).toContain("tickets.A.open");
  expect(stdout).not.toMatch(/tickets\.A\s/);
  // With other data, the seed comes from the stored JSON.
  desk.write({ [INDEX]: environment("Bo") });
  expect((await desk.mustSilo("regrade latest --json")).json).toMatchObject({
    regraded: 1,
    seedChanged: true,
    moved: [],
  });
});

it("gives a served episode the same reward when its host restarts midway", async () => {
  const desk = createDesk({ files: { [INDEX]: environment("Ana") } });
  const { open } = await desk.serve("--tool-timeout-ms 1s");
  const [bystander, stuck] = [await open(), await open()];
  const { call } = await overHttp(bystander.mcpUrl);
  await call("bump");
  await (await overHttp(stuck.mcpUrl)).call("spin");
  await call("close");
  await call("submit_answer", { answer: "done" });
  expect(desk.result(stuck.episodeId).terminationReason).toBe("environment_error");
  expect(desk.result(bystander.episodeId)).toMatchObject({ reward: 1, toolCalls: 2 });
}, 60_000);
