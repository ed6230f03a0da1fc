import type { Judgement } from "../verifiers/check.js";

/** Whole cents, with halves rounded away from zero, so that 1.005 is 101. */
export function toCents(amount: number): number {
  const scaled = Math.abs(amount) * 100;
  const nearest = Math.round(scaled);
  // 15 digits drop the binary noise that would make 1.005 * 100 fall short of 100.5. That is
  // slow, and matters only near a half.
  const isClear = scaled < 1e12 && Math.abs(scaled - nearest) < 0.49;
  const cents = isClear ? nearest : Math.round(Number(scaled.toPrecision(15)));
  return amount < 0 && cents !== 0 ? -cents : cents;
}

export function fromCents(cents: number): number {
  return cents / 100;
}

export function roundMoney(amount: number): number {
  return fromCents(toCents(amount));
}

/** Adds in whole cents, so that 0.1 and 0.2 make 0.3. */
export function sumMoney(amounts: Iterable<number>): number {
  let cents = 0;
  for (const amount of amounts) cents += toCents(amount);
  return fromCents(cents);
}

/** Passes when the two amounts are equal to the cent. A missing amount fails. */
export function sameMoney(actual: number | null | undefined, expected: number): Judgement {
  const known = typeof actual === "number" && Number.isFinite(actual);
  const show = (amount: number): string => roundMoney(amount).toFixed(2);
  return {
    passed: known && toCents(actual) === toCents(expected),
    detail: `found ${known ? show(actual) : "nothing"}, expected ${show(expected)}`,
  };
}
