import { toPatch } from "../changes/patch.js";
import { messageOf, stackOf } from "../errors/describe-thrown.js";
import type { WorldEvent } from "../families/family.js";
import type { Limits } from "../limits.js";
import { updateAliases } from "../world/aliases.js";
import type { World } from "../world/world.js";
import { withWorldGlobals } from "../world/world-globals.js";
import type { Journal } from "./journal.js";

/** Gives a function that runs the events which are due, each as a step. It throws if one does. */
export function eventRunner(
  events: readonly WorldEvent[],
  { world, journal, limits }: { world: World; journal: Journal; limits: Limits },
): () => void {
  const waiting = [...events];
  // Those of a resumed episode's history have happened.
  for (const { event } of events.length > 0 ? journal.fold.entries : []) {
    const at = waiting.findIndex(({ name }) => event.type === "world_event" && event.name === name);
    if (at >= 0) waiting.splice(at, 1);
  }
  const tryToRun = (event: WorldEvent): boolean => {
    try {
      if (!withWorldGlobals(undefined, () => event.when(world.state))) return false;
      withWorldGlobals(undefined, () => event.run(world.begin().state));
      const patch = toPatch(world.commit(), limits);
      const aliases = updateAliases(world);
      journal.emit({ type: "world_event", name: event.name, patch, ...(aliases && { aliases }) });
      return true;
    } catch (cause) {
      if (world.open) world.rollback();
      const error = new Error(`The event "${event.name}" failed: ${messageOf(cause)}`);
      throw Object.assign(error, { stack: stackOf(cause) });
    }
  };
  return () => {
    // One event can make another due.
    for (let at; (at = waiting.findIndex(tryToRun)) >= 0;) waiting.splice(at, 1);
  };
}
