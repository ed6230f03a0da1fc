import type { JsonObject } from "@burn0/silo-core";
import type { PreparedEnvironment } from "@burn0/silo-runner";
import { prepareEnvironment } from "@burn0/silo-runner/internal";
import { leavesOf, mapLeaves } from "../leaves.js";
import { randomFrom } from "../random.js";
import type { AuditRequest } from "../request.js";
import type { Bookkeeping } from "./bookkeeping.js";

const ID_FIELD = /(?:^|_)ids?$|[a-z]I[dD]s?$/;
const SMALL_GROUP = 100;

/** A figure of the same kind: as precise, of the same sign, and still a fraction if it was one. */
function scale(figure: number, factor: number): number {
  if (figure === 0) return 0;
  const fraction = Math.abs(figure) < 1;
  const decimals = Number.isInteger(figure) ? 0 : 2;
  const scaled = Number((figure * (fraction ? factor / 2.5 : factor)).toFixed(decimals));
  return fraction || (scaled !== figure && scaled !== 0) ? scaled : figure + Math.sign(figure);
}

type Refigure = (figure: number, field: string) => number;

/** Equal figures stay equal, so an invoice that was paid in full still is. */
function scaling(factorOf: (figure: number) => number): Refigure {
  const changed = new Map<number, number>();
  return (figure) => {
    if (!changed.has(figure)) changed.set(figure, scale(figure, factorOf(figure)));
    return changed.get(figure) as number;
  };
}

/** Swaps each field's largest figure with its smallest, and so on, which no lead survives. */
function reversing(seed: JsonObject): Refigure {
  const fields = new Map<string, Set<number>>();
  mapLeaves(seed, (leaf, field) => {
    if (typeof leaf === "number") fields.set(field, (fields.get(field) ?? new Set()).add(leaf));
  });
  const opposites = new Map(
    [...fields].map(([field, figures]) => {
      const sorted = [...figures].sort((a, b) => a - b);
      return [field, new Map(sorted.map((figure, at) => [figure, sorted.at(-1 - at)]))];
    }),
  );
  return (figure, field) => opposites.get(field)?.get(figure) ?? figure;
}

function changeFigures(seed: JsonObject, bookkeeping: Bookkeeping, refigure: Refigure): unknown {
  const change = (leaf: unknown, key: string): unknown =>
    typeof leaf !== "number" || ID_FIELD.test(key) ? leaf : refigure(leaf, key);
  const entries = Object.entries(seed).map(([name, part]) => {
    const small = Object.keys(part ?? {}).length < SMALL_GROUP;
    const keep =
      small &&
      leavesOf(part, [name]).some(({ path }) => bookkeeping.covers(path) && path.length < 3);
    return [name, keep ? part : mapLeaves(part, change, name)];
  });
  return Object.fromEntries(entries);
}

/**
 * The world with other figures, built on first use. Doubling keeps sums and rankings true, so that
 * most solutions still run; the others change the rankings as well.
 */
export function changedWorlds(
  { environment, seed: randomSeed }: AuditRequest,
  seed: JsonObject,
  bookkeeping: Bookkeeping,
): (() => Promise<PreparedEnvironment | undefined>)[] {
  return [0, 1, 2, 3].map((round) => {
    const factorOf = (figure: number): number =>
      round === 0 ? 2 : 0.3 + 2 * randomFrom(randomSeed, round, figure)();
    const refigure = (): Refigure => (round === 3 ? reversing(seed) : scaling(factorOf));
    let world: Promise<PreparedEnvironment | undefined> | undefined;
    // An environment may refuse figures that do not add up, which is no fault of its verifiers.
    return () =>
      (world ??= prepareEnvironment(
        environment,
        changeFigures(seed, bookkeeping, refigure()),
      ).catch(() => undefined));
  });
}
