import { randomFrom } from "../random.js";
import type { Played } from "../script.js";

const SAMPLE_SIZE = 3;
const MOST_ROUTES = 200;

type Candidate = { number: number; rank: number; route: string[] };

const byRank = (a: Candidate, b: Candidate): number => a.rank - b.rank;

/** The tools with which a solution writes, and whether it speaks to the user. */
function routeOf({ calls, replies }: Played): string[] {
  const writers = calls.filter(({ patch }) => patch.length > 0).map(({ tool }) => tool);
  const route = [...new Set(writers)].sort();
  return [...(route.length > 0 ? route : ["no write"]), replies.size > 0 ? "a reply" : "no reply"];
}

/** Chooses the variants that get every probe: by chance, but solved in as many ways as can be. */
export class Sample {
  readonly #byRoute = new Map<string, Candidate[]>();
  readonly #seed: number;

  constructor(seed: number) {
    this.#seed = seed;
  }

  offer(number: number, solved: Played | undefined): void {
    const route = solved ? routeOf(solved) : [];
    const known = this.#byRoute.get(route.join());
    if (!known && this.#byRoute.size === MOST_ROUTES) return;
    const candidate = { number, route, rank: randomFrom(this.#seed, number, "sample")() };
    this.#byRoute.set(
      route.join(),
      [...(known ?? []), candidate].sort(byRank).slice(0, SAMPLE_SIZE),
    );
  }

  numbers(): number[] {
    const left = [...this.#byRoute.values()].flat().sort(byRank);
    const chosen: Candidate[] = [];
    const novelty = ({ route }: Candidate): number =>
      route.filter((part) => !chosen.some((one) => one.route.includes(part))).length +
      (chosen.some((one) => one.route.join() === route.join()) ? 0 : 1);
    while (chosen.length < SAMPLE_SIZE && left.length > 0) {
      chosen.push(...left.sort((a, b) => novelty(b) - novelty(a) || byRank(a, b)).splice(0, 1));
    }
    return chosen.map(({ number }) => number).sort((a, b) => a - b);
  }
}
