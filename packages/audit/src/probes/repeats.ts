import { sameJson } from "@burn0/silo-core";
import type { Prober } from "../prober.js";
import { randomFrom } from "../random.js";
import type { Played } from "../script.js";
import { violationsOf } from "../verdicts.js";

/** Over a year, and no whole number of weeks, days or hours. */
const LATER_MS = 34_567_890_123;

/** Runs `work` with a later date and other random numbers, to expose code that uses either. */
async function withOtherClockAndRandom<Value>(
  round: number,
  work: () => Promise<Value>,
): Promise<Value> {
  const [RealDate, realRandom] = [Date, Math.random];
  const now = (): number => RealDate.now() + round * LATER_MS;
  const random = randomFrom(round);
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], newTarget) as Date,
    get: (target, key) => (key === "now" ? now : (Reflect.get(target, key) as unknown)),
  });
  Math.random = () => (round % 2 === 0 ? random() / 100 : 0.99 + random() / 100);
  try {
    return await work();
  } finally {
    globalThis.Date = RealDate;
    Math.random = realRandom;
  }
}

const gradeOf = (played: Played): unknown => [played.result.checks, violationsOf(played)];

function difference(first: Played, again: Played): string | undefined {
  const call = first.calls.find(({ output, patch }, at) => {
    const other = again.calls[at];
    return !sameJson([output, patch], [other?.output, other?.patch]);
  });
  if (call) return `The same call to ${call.tool} gives another result when it is made again.`;
  if (sameJson(gradeOf(first), gradeOf(again))) return undefined;
  return "The verifier grades the same calls and reply differently when they are played again.";
}

/** Returns whether the same script always gives the same results. */
export async function probeRepeats(prober: Prober, first: Played): Promise<boolean> {
  const script = { steps: first.script.steps, output: first.script.output };
  for (const round of [0, 1, 2]) {
    const again = await withOtherClockAndRandom(round, () =>
      prober.play("repeating the same calls", script),
    );
    const message = difference(first, again);
    if (message !== undefined) {
      await prober.count("repeat", true, { code: "nondeterministic", message, script });
      return false;
    }
    if (!prober.isGraded("repeat", again)) break;
    await prober.count("repeat", false);
  }
  return true;
}
