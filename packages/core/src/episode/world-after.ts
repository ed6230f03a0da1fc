import type { EnvironmentModule } from "../environment-module.js";
import type { JsonObject } from "../json/json-value.js";
import { DEFAULT_LIMITS } from "../limits.js";
import { createSeed } from "../world/seed.js";
import { snapshot } from "../world/snapshot.js";
import { World } from "../world/world.js";
import { CallQueue } from "./call-queue.js";
import type { TraceEvent } from "./events.js";
import { Journal } from "./journal.js";

/**
 * The world that these calls would make of `state`, which stays as it is. A refused call changes
 * nothing. It lets a verifier derive the expected world from the expected actions.
 */
export async function worldAfter<State>(
  state: State,
  bindTools: EnvironmentModule<State>["bindTools"],
  calls: readonly { tool: string; input?: unknown }[],
  onEvent?: (event: TraceEvent) => void,
): Promise<State> {
  const start = snapshot(state) as JsonObject;
  const world = new World(createSeed(start));
  const tools = bindTools(world.state as State);
  const queue = new CallQueue({
    world,
    tools,
    journal: new Journal(onEvent),
    limits: DEFAULT_LIMITS,
  });
  for (const { tool, input = {} } of calls) await queue.push(tool, input);
  return world.begin().state as State;
}
