import { beyondChance } from "../beyond-chance.js";
import { pairedDifference } from "../paired-difference.js";
import { passInterval } from "../pass-interval.js";
import type { TaskCounts } from "../task-counts.js";

type Random = () => number;

/** Park and Miller's generator, which stays within exact doubles. */
export function seeded(): Random {
  let state = 20_260_101;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Each gives a task's chance of passing from a uniform draw. */
export const POPULATIONS: Record<string, { mean: number; chance: (draw: number) => number }> = {
  "All 50%": { mean: 0.5, chance: () => 0.5 },
  "Evenly spread": { mean: 0.5, chance: (draw) => draw },
  "Half always, half never": { mean: 0.5, chance: (draw) => (draw < 0.5 ? 1 : 0) },
  "70% at 95%, the rest at 5%": { mean: 0.68, chance: (draw) => (draw < 0.7 ? 0.95 : 0.05) },
  "90% at 90%, the rest never": { mean: 0.81, chance: (draw) => (draw < 0.9 ? 0.9 : 0) },
  "95% always, the rest never": { mean: 0.95, chance: (draw) => (draw < 0.95 ? 1 : 0) },
  "Nearly all hard": { mean: 0.05, chance: (draw) => draw ** 19 },
};

export type Size = { tasks: number; trials: number; repeats: number };

function roll(random: Random, chance: number, rollouts: number): TaskCounts {
  let passed = 0;
  for (let trial = 0; trial < rollouts; trial++) if (random() < chance) passed++;
  return { rollouts, passed };
}

function share(repeats: number, happens: (random: Random) => boolean): number {
  const random = seeded();
  return Array.from({ length: repeats }).filter(() => happens(random)).length / repeats;
}

/** How often the interval holds the population's mean, or a single task's own chance. */
export function coverage(population: (typeof POPULATIONS)[string], size: Size): number {
  return share(size.repeats, (random) => {
    const chances = Array.from({ length: size.tasks }, () => population.chance(random()));
    const [low, high] = passInterval(chances.map((chance) => roll(random, chance, size.trials)));
    const truth = size.tasks === 1 ? (chances[0] ?? 0) : population.mean;
    return low <= truth && truth <= high;
  });
}

/** Draws one task, as its chance of passing under A and under B. */
export type Agents = (random: Random) => [a: number, b: number];

function drawPairs(agents: Agents, { tasks, trials }: Size, random: Random) {
  return Array.from({ length: tasks }, () => {
    const [a, b] = agents(random);
    return { a: roll(random, a, trials), b: roll(random, b, trials) };
  });
}

/** How often `compare` gives a verdict. */
export const verdictRate = (agents: Agents, size: Size): number =>
  share(size.repeats, (random) => pairedDifference(drawPairs(agents, size, random)).pValue < 0.05);

/** How often it marks at least one task as having moved by more than chance. */
export const markRate = (agents: Agents, size: Size): number =>
  share(size.repeats, (random) => beyondChance(drawPairs(agents, size, random)).size > 0);

export const sameAgent =
  ({ chance }: (typeof POPULATIONS)[string]): Agents =>
  (random) => {
    const both = chance(random());
    return [both, both];
  };

/** Equal on average, and good at different tasks. */
export const unrelatedAgents =
  ({ chance }: (typeof POPULATIONS)[string]): Agents =>
  (random) => [chance(random()), chance(random())];

export const betterBy =
  (gain: number): Agents =>
  (random) => {
    const a = random() * (1 - gain);
    return [a, a + gain];
  };
