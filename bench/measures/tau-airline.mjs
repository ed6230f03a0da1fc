import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { node, silo } from "../frame/processes.mjs";
import { sideBySide } from "../frame/timing.mjs";

const example = (file) =>
  fileURLToPath(new URL(`../../examples/tau-airline/${file}`, import.meta.url));

export default async function tauAirline({ scratch }) {
  const clone = process.env.TAU_BENCH_DIR;
  if (!clone) return { skipped: "Set TAU_BENCH_DIR to a clone of τ-bench." };
  node(scratch, example("import.mjs"), resolve(clone));

  const replay = (expected, ...flags) => {
    // One at a time, so that the figure is what a conversation costs, whatever the number of cores.
    const agent = ["--agent", example("replay.agent.ts"), "--runs", 4, "--concurrency", 1];
    const { ms, stdout } = silo(scratch, "eval", ...agent, ...flags, "--json");
    const { passed, rollouts } = JSON.parse(stdout);
    if (`${passed}/${rollouts}` !== expected)
      throw new Error(`${passed}/${rollouts} passed, not ${expected}.`);
    return ms;
  };
  const all = () => replay("84/200");
  // Fills the cache.
  all();
  const { many, few } = await sideBySide(5, {
    many: all,
    few: () => replay("0/4", "--task", "TASK-000"),
  });
  if (many <= few)
    throw new Error("200 conversations took no longer than 4: the machine is too noisy.");
  return [
    {
      name: "A τ-bench airline conversation, graded and saved",
      value: (many - few) / 196,
      unit: "ms",
      target: { atMost: 5 },
    },
    {
      name: "The same, with its share of the start-up of an eval of 200",
      value: many / 200,
      unit: "ms",
    },
  ];
}
