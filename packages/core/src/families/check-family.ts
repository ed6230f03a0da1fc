import { diff } from "../changes/diff.js";
import type { Finding, SiloTask } from "../contracts.js";
import { messageOf } from "../errors/describe-thrown.js";
import { formatPath } from "../json/copy-json.js";
import type { JsonObject } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import type { TaskSeed } from "../tasks/task-seed.js";
import type { TaskSetup } from "../tasks/task-setup.js";
import type { Family } from "./family.js";
import { makeVariant } from "./make-variant.js";
import { CLOCK_SHIFT_MS, watchOutside } from "./watch-outside.js";

const ADVICE =
  "A number must always give the same variant: take chance from random and the time from the world, and keep nothing between calls.";

const equalBases = new WeakMap<JsonObject, JsonObject>();

/** A twin builds a base of its own, which is compared once and not for each variant. */
function madeAlike(first: TaskSeed, second: TaskSeed): boolean {
  if (equalBases.get(first.base) !== second.base) {
    if (diff(first.base, second.base).length > 0) return false;
    equalBases.set(first.base, second.base);
  }
  return JSON.stringify(first.patch) === JSON.stringify(second.patch);
}

/** Where two makings of one variant part, if they do. */
function differenceOf(first: TaskSetup, second: TaskSetup): string | undefined {
  const isAlike = madeAlike(first.seed, second.seed);
  const partsOf = ({ task, seed, events }: TaskSetup): object => ({
    ...task,
    events: events.map(({ name }) => name),
    state: isAlike ? null : seed.world,
  });
  const [name, ...path] = diff(partsOf(first), partsOf(second))[0]?.path ?? [];
  return name === undefined ? undefined : formatPath(String(name), path);
}

export type VariantsToCheck = {
  family: Family;
  numbers: readonly number[];
  /** The environment's seed. */
  shared: JsonObject;
  limits: Limits;
  /** The same family from a second import, which also shows what was read while loading. */
  twin?: Family;
};

/**
 * Makes each variant twice, the second time in reverse order and on another day, and gives a
 * finding for the first that throws or differs, or else their tasks. It patches globals meanwhile.
 */
export async function checkVariants(
  given: VariantsToCheck,
): Promise<{ finding?: Finding; tasks: SiloTask[] }> {
  const { family, numbers, shared, limits, twin = family } = given;
  const make = (from: Family, number: number, shiftMs: number) =>
    watchOutside(() => makeVariant(from, number, shared, limits), shiftMs);
  const failed = (code: string, message: string) => ({
    finding: { level: "error" as const, code, message },
    tasks: [],
  });
  const unsteady = ({ task }: TaskSetup, why: string) =>
    failed(
      "variant_not_deterministic",
      `The variant ${task.id} is not deterministic: ${why}. ${ADVICE}`,
    );
  try {
    const made: [number, TaskSetup][] = [];
    for (const number of numbers) {
      const { value, reads } = await make(family, number, 0);
      // Two tosses of a coin may well agree, so this is not left to the comparison.
      const drew = reads.some(({ message }) => message === "Math.random()");
      if (drew) return unsteady(value, "making it calls Math.random()");
      made.unshift([number, value]);
    }
    for (const [number, first] of made) {
      const { value, reads } = await make(twin, number, CLOCK_SHIFT_MS);
      const place = differenceOf(first, value);
      if (place === undefined) continue;
      const cause = reads[0] ? `, and making it calls ${reads[0].message}` : "";
      return unsteady(first, `made twice, it differs at ${place}${cause}`);
    }
    return { tasks: made.map(([, { task }]) => task).reverse() };
  } catch (thrown) {
    return failed("variant_failed", messageOf(thrown));
  }
}

const FAMILY_ID = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;
const isFilled = (value: unknown): boolean => typeof value === "string" && value !== "";
const maybe = (test: (value: unknown) => boolean) => (value: unknown) =>
  value === undefined || test(value);
const isFunction = (value: unknown): boolean => typeof value === "function";

const FIELDS: [keyof Family, (value: unknown) => boolean, string][] = [
  ["id", (id) => isFilled(id) && FAMILY_ID.test(id as string), 'letters, digits, "_", "-" and "."'],
  ["title", isFilled, "text"],
  ["difficulty", isFilled, 'text, such as "hard"'],
  ["tags", maybe((tags) => Array.isArray(tags) && tags.every(isFilled)), "a list of text"],
  ["maxToolCalls", maybe((n) => Number.isInteger(n) && Number(n) >= 0), "a whole number"],
  ["base", maybe(isFunction), "a function"],
  ["make", isFunction, "a function"],
  ["check", isFunction, "a function"],
  ["solve", maybe(isFunction), "a function"],
];

/** What is wrong with a family's own fields, if anything. */
export function familyProblem(family: Family): string | undefined {
  const [field, , expected] = FIELDS.find(([name, fits]) => !fits(Reflect.get(family, name))) ?? [];
  return field && `The "${field}" of family ${JSON.stringify(family.id)} must be ${expected}.`;
}
