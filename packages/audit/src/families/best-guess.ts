import { sizeOf, type VariantRange } from "@burn0/silo-core/internal";
import { hashOf } from "@burn0/silo-runner/internal";
import { type Played, playScript, type Script, type Stage } from "../script.js";

const MOST_COUNTED = 200;
const MOST_GUESSES = 3;
const MOST_TRIED = 200;
/** After this many variants, a guess that passed fewer than a quarter of them is given up. */
const FEWEST_TRIED = 20;

/** A solution's writes and answer, played without looking. `stage` is a variant that it passed. */
export type Guess = { script: Script; passed: number; tried: number; stage?: Stage };

/** Counts what the solutions write and answer, to find what they have in common most often. */
export class CommonAnswers {
  readonly #counts = new Map<string, { script: Script; count: number }>();

  add({ script, calls, result }: Played): void {
    const reads = new Set(calls.filter(({ patch }) => patch.length === 0).map(({ at }) => at));
    const steps = script.steps.filter((_, at) => !reads.has(at));
    const writes = steps.filter((step) => "tool" in step);
    const key = hashOf(JSON.stringify([writes, result.answer?.value ?? script.output]));
    const known = this.#counts.get(key);
    if (known) known.count++;
    // An answer that is common enough to matter comes early.
    else if (this.#counts.size < MOST_COUNTED)
      this.#counts.set(key, { script: { ...script, steps }, count: 1 });
  }

  /** Replies in prose may all differ and still say the same, so the guesses are played. */
  async bestGuess(
    range: VariantRange,
    stageAt: (number: number) => Promise<Stage | undefined>,
  ): Promise<Guess | undefined> {
    const guesses: Guess[] = [...this.#counts.values()]
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_GUESSES)
      .map(({ script }) => ({ script, passed: 0, tried: 0 }));
    const isWorthTrying = ({ passed, tried }: Guess): boolean =>
      tried < FEWEST_TRIED || passed * 4 >= tried;
    // From the end, since the guesses come from the start.
    for (
      let at = 0;
      at < Math.min(sizeOf(range), MOST_TRIED) && guesses.some(isWorthTrying);
      at++
    ) {
      const stage = await stageAt(range.to - at);
      if (!stage) continue;
      for (const guess of guesses.filter(isWorthTrying)) {
        guess.tried++;
        if (!(await playScript(stage, guess.script)).result.passed) continue;
        guess.passed++;
        guess.stage = stage;
      }
    }
    return guesses.filter(({ tried }) => tried > 0).sort((a, b) => shareOf(b) - shareOf(a))[0];
  }
}

export const shareOf = ({ passed, tried }: Guess): number => passed / tried;

/** A fair yes-or-no is guessed half of the time, and beats this bound in about 1 audit of 100. */
export const pays = ({ passed, tried }: Guess): boolean =>
  passed > tried / 2 + 1.3 * Math.sqrt(tried);
