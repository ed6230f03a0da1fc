// Prints how long the scan takes in each of N episodes of an environment that Silo did not compile.
import { bindTools, createEpisode } from "@burn0/silo";
import { generateWorld } from "../frame/generate-world.mjs";
import { tools } from "../shop/tools.mjs";
import { verifiers } from "../shop/verifiers.mjs";

const environment = {
  createState: () => generateWorld(3),
  bindTools: (state) => bindTools(state, tools),
  verifiers,
};
const task = { id: "SCAN", title: "Scan", instruction: "Scan.", verifierId: "SCANNED" };
const durations = [];
for (let left = Number(process.argv[2]); left > 0; left--) {
  const episode = createEpisode({ environment, task });
  const start = performance.now();
  await episode.callTool("scan_orders");
  durations.push(performance.now() - start);
  const { result } = await episode.finish();
  if (!result.passed) throw new Error("The scan found nothing.");
}
console.log(JSON.stringify(durations));
