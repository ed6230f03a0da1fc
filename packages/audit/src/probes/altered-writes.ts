import { isPlainObject, valueAt } from "@burn0/silo-core/internal";
import { type Leaf, leavesOf, type Path, quote, withValue } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { type MadeCall, type Played, refusals } from "../script.js";
import { endsAlike, isWrite } from "../study/bookkeeping.js";
import { isId, otherIds, wrongArguments } from "./wrong-arguments.js";

const MOST_ARGUMENTS = 60;
const MOST_GRADED = 4;

/** `isKey`: the value is the last key of the path, as in `{quantities: {"SKU-1": 2}}`. */
type Target = Leaf & { call: MadeCall; isKey?: boolean };

/** A place in a call's input, and what to put there. */
type Alteration = { path: Path; value: unknown };

function keysOf(value: unknown, path: Path = []): Leaf[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    ...(path.length > 0 && isPlainObject(value) ? [{ path: [...path, key], value: key }] : []),
    ...keysOf(child, [...path, key]),
  ]);
}

/** The argument's name, whichever item or id it is in. */
const nameOf = (prober: Prober, { call, path }: Target): string =>
  `${call.tool} ${path.filter((key, at) => at === 0 || !(/^\d+$/.test(key) || isId(prober, key))).join(".")}`;

function otherKeys(prober: Prober, { call, path, value }: Target): Alteration[] {
  const parent = path.slice(0, -1);
  const entries = Object.entries(valueAt(call.input, parent) as object);
  return otherIds(prober, String(value))
    .filter((other) => !entries.some(([key]) => key === other))
    .map((other) => entries.map(([key, child]) => [key === value ? other : key, child]))
    .map((renamed) => ({ path: parent, value: Object.fromEntries(renamed) }));
}

/** One call may do the work of several, so it is also tried with an id, or a word of the task's, missing. */
function withoutItem(prober: Prober, { call, path, value, isKey }: Target): Alteration | undefined {
  const text = String(value);
  const names = typeof value === "string" && isId(prober, text);
  const depth = isKey || !names ? path.length - 1 : path.findLastIndex((key) => /^\d+$/.test(key));
  if (depth < 0) return undefined;
  const parent = path.slice(0, depth);
  const holder = valueAt(call.input, parent);
  if (isKey) {
    const kept = Object.entries(holder as object).filter(([key]) => key !== value);
    return { path: parent, value: Object.fromEntries(kept) };
  }
  const isAsked = names || (text !== "" && prober.wording.includes(text));
  if (!Array.isArray(holder) || !isAsked) return undefined;
  return { path: parent, value: holder.toSpliced(Number(path[depth]), 1) };
}

export async function probeAlteredWrites(prober: Prober, solved: Played): Promise<void> {
  const { bookkeeping } = prober.study;
  const stepsWith = ({ tool, input, at }: MadeCall, { path, value }: Alteration) =>
    solved.script.steps.with(at, { tool, input: withValue(input, path, value) });

  /** Returns why it says nothing about the verifier, if that is so. */
  const alter = async (target: Target, alteration: Alteration): Promise<string | undefined> => {
    const { call } = target;
    const given = `${alteration.path.join(".")} = ${quote(alteration.value)}`;
    const script = { ...solved.script, steps: stepsWith(call, alteration) };
    const played = await prober.vary(solved, `calling ${call.tool} with other values`, script);
    if (!played) return "every other value was refused";
    const variant = played.calls.find(({ at }) => at === call.at);
    if (endsAlike(bookkeeping, [solved, played], [call, variant]))
      return "other values end in the same world";
    await prober.countWrong("altered_write", played, {
      code: "passes_wrong_value",
      message: `It passes when ${call.tool} is given ${given} in place of ${quote(valueAt(call.input, alteration.path))}.`,
      script: { ...solved.script, steps: played.script.steps },
      subject: nameOf(prober, target),
    });
    return undefined;
  };

  /** Returns why the argument was left alone, if it was. */
  const alterAll = async (target: Target): Promise<string | undefined> => {
    const { call, path } = target;
    const accepts = async (value: string): Promise<boolean> =>
      refusals(await prober.attempt(stepsWith(call, { path, value }))) <= refusals(solved);
    const values = target.isKey
      ? []
      : await wrongArguments(prober, solved, call.tool, target, accepts);
    if (typeof values === "string") return values;
    const alterations = target.isKey
      ? otherKeys(prober, target)
      : values.map((value) => ({ path, value }));
    let why = "no other value is known";
    let graded = 0;
    for (const alteration of alterations) {
      const problem = await alter(target, alteration);
      if (problem) why = problem;
      else if (++graded === MOST_GRADED) break;
    }
    return graded > 0 ? undefined : why;
  };

  const targets = solved.calls
    .filter((call) => isWrite(bookkeeping, call))
    .flatMap((call): Target[] => [
      ...leavesOf(call.input).map((leaf) => ({ ...leaf, call })),
      ...keysOf(call.input)
        .filter(({ path }) => isFreeKey(prober, call, path))
        .map((key) => ({ ...key, call, isKey: true })),
    ]);
  const leftAlone = new Map(
    targets.map((target) => [nameOf(prober, target), "the task has too many arguments"]),
  );
  const shortened = new Set<string>();
  for (const target of sample(targets, MOST_ARGUMENTS, prober.random)) {
    const name = nameOf(prober, target);
    const why = await alterAll(target);
    if (!why) leftAlone.delete(name);
    else if (leftAlone.has(name)) leftAlone.set(name, why);
    const shorter = withoutItem(prober, target);
    const key = JSON.stringify([target.call.at, shorter]);
    if (shorter && !shortened.has(key)) await alter(target, shorter);
    shortened.add(key);
  }
  for (const [name, why] of leftAlone) prober.skip("altered_write", name, why);
}

/** A key that is an id of the world's, and not a field that the schema names. */
function isFreeKey(prober: Prober, { tool }: MadeCall, path: Path): boolean {
  const key = path.at(-1) ?? "";
  const schema = prober.prepared.tools.find(({ name }) => name === tool)?.inputSchema;
  return isId(prober, key) && !JSON.stringify(schema).includes(`${JSON.stringify(key)}:`);
}
