// What world events changed is not the agent's doing. So where a check compares a later world
// with `initial`, two others are compared in their place, which differ only by what the agent did.
import type { JsonObject, PatchOperation } from "../json/json-value.js";
import { plainOf } from "../world/fields.js";
import type { Seed } from "../world/world.js";
import { patchedCopy } from "./draft-of.js";
import { merge, type Settle } from "./merge.js";

type Pair = { final: unknown; initial: unknown };
type Entry = { event: { type: string }; patch: readonly PatchOperation[] };

const initialWorlds = new WeakSet<object>();
const pairsByWorld = new WeakMap<object, () => Pair>();

/** Where the agent had written first, its value stays, and a number keeps the agent's difference. */
const keepAgents: Settle = (target, before, after) =>
  typeof target === "number" && typeof before === "number" && typeof after === "number"
    ? target + (after - before)
    : target;

function pairAfter(seed: JsonObject, entries: readonly Entry[]): Pair {
  let [world, initial, final]: [JsonObject, unknown, unknown] = [seed, seed, seed];
  const advance = (patch: readonly PatchOperation[]): [JsonObject, JsonObject] => [
    world,
    (world = patchedCopy(world, patch)),
  ];
  let calls: PatchOperation[] = [];
  const takeCalls = (): void => {
    final = merge(final, ...advance(calls), (_target, _before, after) => after);
    calls = [];
  };
  for (const { event, patch } of entries) {
    if (event.type !== "world_event") {
      calls = calls.concat(patch);
      continue;
    }
    takeCalls();
    const moved = merge(initial, ...advance(patch), keepAgents);
    final = merge(final, initial, moved, keepAgents);
    initial = moved;
  }
  takeCalls();
  return { final, initial };
}

export const markInitial = (state: object): void => void initialWorlds.add(state);

/**
 * Gives a function that marks a world as this rollout's after `version` of the steps that changed
 * something. A rollout that no event changed needs none.
 */
export function eventDiscounter(
  seed: Seed,
  entries: readonly Entry[],
): ((state: object, version: number) => void) | undefined {
  if (!entries.some(({ event }) => event.type === "world_event")) return undefined;
  const changing = entries.filter(({ patch }) => patch.length > 0);
  return (state, version) => {
    let pair: Pair | undefined;
    pairsByWorld.set(state, () => (pair ??= pairAfter(plainOf(seed), changing.slice(0, version))));
  };
}

/** The two worlds to compare. Any but a rollout's own are returned as they are. */
export function withoutEvents<State>(final: State, initial: State): [State, State] {
  const pair = initialWorlds.has(initial as object) && pairsByWorld.get(final as object)?.();
  return pair ? [pair.final as State, pair.initial as State] : [final, initial];
}
