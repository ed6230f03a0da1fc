export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** How many milliseconds `work` takes. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** It counts as its median. Its rounds give a ratio its spread. */
export class Sample {
  constructor(taken) {
    this.median = median(taken.flat());
    this.rounds = taken.map((round) => median([round].flat()));
  }

  valueOf() {
    return this.median;
  }
}

/**
 * Takes each sample in turn, `rounds` times over, so that a busy spell falls on all sides alike.
 * A sampler returns a number or a list of them. Gives a `Sample` under each sampler's name.
 */
export async function sideBySide(rounds, samplers) {
  const sides = Object.entries(samplers).map(([name, sample]) => ({ name, sample, taken: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { sample, taken } of sides) taken.push(await sample());
  }
  return Object.fromEntries(sides.map(({ name, taken }) => [name, new Sample(taken)]));
}
