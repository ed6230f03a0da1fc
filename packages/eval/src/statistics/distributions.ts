// @ts-expect-error -- jstat ships no types
import untyped from "jstat";

type Distributions = {
  beta: { inv(chance: number, alpha: number, beta: number): number };
  normal: {
    cdf(value: number, mean: number, deviation: number): number;
    inv(chance: number, mean: number, deviation: number): number;
  };
  studentt: {
    cdf(value: number, freedom: number): number;
    inv(chance: number, freedom: number): number;
  };
  combinationln(from: number, chosen: number): number;
};

export const distributions = untyped as Distributions;

/** What a 95% interval leaves out on each side. */
export const TAIL = 0.025;
