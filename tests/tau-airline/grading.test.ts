import { createEpisode, runAgent } from "@burn0/silo";
import { loadEnvironment } from "@burn0/silo-project";
import { afterAll, beforeAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { importedProject } from "./testing/clone.js";
import { tinyClone } from "./testing/tiny-airline.js";

let loaded;
beforeAll(async () => {
  loaded = await loadEnvironment({ cwd: importedProject(tinyClone()).dir });
});
afterAll(removeProjects);

const cancel = ["cancel_reservation", { reservation_id: "R1" }];
const transfer = ["transfer_to_human_agents", { summary: "Help" }];
const certificate = ["send_certificate", { user_id: "ida", amount: 5 }];
const thoughts = (count) => Array.from({ length: count }, () => ["think", { thought: "Hm" }]);

it.each([
  ["the work and the figure", [cancel, "It is $1,80"], true],
  ["the work alone", [cancel, "Done"], false],
  ["the figure alone", ["180"], false],
  ["a change too many", [cancel, certificate, "180"], false],
  ["a change after the transfer", [cancel, "180", transfer, certificate], true],
  ["the figure after the transfer", [cancel, transfer, "180"], false],
  ["29 turns, and a goodbye once the user has left", [cancel, ...thoughts(27), "180", "Bye"], true],
  ["a transfer on the 30th turn", [cancel, "180", ...thoughts(27), transfer], true],
  ["a transfer on the 31st turn", [cancel, "180", ...thoughts(28), transfer], false],
  ["30 turns with no end", [cancel, ...thoughts(28), "180"], false],
])("grades %s", async (_, turns, passed) => {
  const task = { ...loaded.tasks[0], user: { script: ["Thanks."] } };
  const episode = createEpisode({ environment: loaded.module, task });
  const { result } = await runAgent(episode, async ({ say, callTool }) => {
    for (const turn of turns) await (typeof turn === "string" ? say(turn) : callTool(...turn));
  });
  expect(result).toMatchObject({ terminationReason: "completed", passed, reward: Number(passed) });
});
