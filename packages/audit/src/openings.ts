// Most probes begin as the solution does. Those calls are most of an audit's cost, so a probe
// takes up the solution's episode where the two part.
import { sameJson } from "@burn0/silo-core";
import type { Played, Script, Shortcuts } from "./script.js";

type Opening = NonNullable<Shortcuts["opening"]>;

/** Up to `most` of the calls that come before any message. */
function openingOf({ calls, events }: Played, most: number): Opening | undefined {
  const unbroken = calls.filter(({ at }, index) => at === index).length;
  const count = Math.min(most, unbroken);
  if (count < 1) return undefined;
  const results = events.flatMap(({ type }, at) => (type === "tool_result" ? at : []));
  // World events that were due by then run again, as the episode is taken up.
  return { calls: calls.slice(0, count), events: events.slice(0, Number(results[count - 1]) + 1) };
}

/** The longest opening that the script shares with one of these rollouts. */
export function sharedOpening(known: Played[], { steps }: Script): Opening | undefined {
  const [longest] = known
    .flatMap((played) => {
      const parted = played.script.steps.findIndex((step, at) => step !== steps[at]);
      return openingOf(played, parted < 0 ? Infinity : parted) ?? [];
    })
    .sort((a, b) => b.calls.length - a.calls.length);
  return longest;
}

/** False where tools remember something outside the world, which an opening would not bring back. */
export async function canBeTakenUp(
  played: Played,
  play: (opening: Opening) => Promise<Played>,
): Promise<boolean> {
  const outcomeOf = ({ calls, result }: Played): unknown => [calls, result.checks, result.passed];
  const firstWrite = played.calls.findIndex(({ patch }) => patch.length > 0);
  for (const most of new Set([1, firstWrite, played.calls.length - 1])) {
    const opening = openingOf(played, most);
    if (opening && !sameJson(outcomeOf(await play(opening)), outcomeOf(played))) return false;
  }
  return true;
}
