import type { TaskSetup } from "@burn0/silo-core/internal";
import { hashOf } from "@burn0/silo-runner/internal";

/** Later variants are compared with these alone, so that memory stays flat. */
const MOST_REMEMBERED = 100_000;

/** Gives a function that names an earlier variant which no agent could tell from this one. */
export function duplicateFinder(): (setup: TaskSetup, number: number) => number | undefined {
  const seen = new Map<number, number>();
  return ({ task, seed, events }, number) => {
    const { instruction, user, answerSchema, params } = task;
    // What an event or a user's module will do cannot be read, so `params` stands for it.
    const unseen =
      events.length > 0 || user?.module ? [events.map(({ name }) => name), params] : [];
    const text = JSON.stringify([instruction, user, answerSchema, seed.patch, unseen]);
    const key = Number.parseInt(hashOf(text).slice(0, 13), 16);
    const earlier = seen.get(key);
    if (earlier === undefined && seen.size < MOST_REMEMBERED) seen.set(key, number);
    return earlier;
  };
}
