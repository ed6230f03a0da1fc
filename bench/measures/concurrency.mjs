import { runMany } from "../frame/processes.mjs";
import { agentPath, createShop } from "../frame/projects.mjs";
import { sideBySide } from "../frame/timing.mjs";

export default async function concurrency({ scratch }) {
  const { cwd } = createShop(scratch, 3);
  const atOnce = (runs) =>
    runMany(cwd, { task: "REFUND", agent: agentPath("waits"), runs, concurrency: runs }).ms;
  // Fills the cache.
  atOnce(2);
  const { all } = await sideBySide(3, { all: () => atOnce(200) });
  const name = "200 rollouts at once of an agent that waits 1 s";
  return [{ name, value: all / 1000, unit: "s", target: { atMost: 3 } }];
}
