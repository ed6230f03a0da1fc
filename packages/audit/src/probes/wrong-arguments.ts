import { valueAt } from "@burn0/silo-core/internal";
import type { Leaf } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import { isDate } from "../study/vocabulary.js";

const MOST_OTHERS = 4;
const DAY_MS = 86_400_000;

/** The values that a schema lists for the argument at `path`. */
function choicesAt(schema: unknown, path: string[]): unknown[] {
  if (schema === undefined) return [];
  const [key, ...rest] = path;
  const branches = ["anyOf", "oneOf", "allOf"].flatMap((word) => valueAt(schema, [word]) ?? []);
  const inBranches = branches.flatMap((branch) => choicesAt(branch, path));
  if (key === undefined) {
    return [valueAt(schema, ["enum"]) ?? valueAt(schema, ["const"]) ?? [], inBranches].flat();
  }
  const child = valueAt(schema, ["properties", key]) ?? valueAt(schema, ["items"]);
  return [...choicesAt(child, rest), ...inBranches];
}

function otherAmounts(amount: number): number[] {
  const small = Math.abs(amount) < 1 && amount !== 0;
  const step = small ? amount / 2 : Math.max(1, Math.round(Math.abs(amount) / 10));
  return [amount + step, amount - step].map((other) => Number(other.toPrecision(12)));
}

/** The other ids of the collections that a numeric argument such as `book` or `book_id` may name. */
function otherNumericIds({ study }: Prober, path: string[], id: number): number[] {
  const argument = path.findLast((key) => !/^\d+$/.test(key)) ?? "";
  const noun = argument
    .replace(/_?ids?$/i, "")
    .replace(/(?:y|s)$/, "")
    .toLowerCase();
  return study.collections
    .filter(({ name }) => name.toLowerCase().includes(noun))
    .map(({ rows }) => rows.map(({ fields }) => fields.id))
    .filter((ids) => ids.includes(id))
    .flat()
    .filter((other): other is number => typeof other === "number" && other !== id);
}

function otherDays(date: string): string[] {
  const day = Date.parse(date.slice(0, 10));
  if (Number.isNaN(day)) return [];
  return [-1, 1].map(
    (by) => new Date(day + by * DAY_MS).toISOString().slice(0, 10) + date.slice(10),
  );
}

/** The same letters and digits, each moved on by one, so that only the meaning is lost. */
const scramble = (text: string): string =>
  text.replace(/[a-y0-8]/gi, (character) => String.fromCharCode(character.charCodeAt(0) + 1));

/**
 * Wrong ids, amounts and choices for one argument. Free text has none: it is a string that the
 * schema does not list, that names no record, and in whose place the tool `accepts` nonsense.
 */
export async function wrongArguments(
  prober: Prober,
  tool: string,
  { path, value }: Leaf,
  accepts: (value: string) => Promise<boolean>,
): Promise<unknown[]> {
  const { random, study, prepared } = prober;
  const schema = prepared.tools.find(({ name }) => name === tool)?.inputSchema;
  const choices = choicesAt(schema, path).filter((choice) => choice !== value);
  if (choices.length > 0) return sample(choices, MOST_OTHERS, random);
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") {
    const ids = otherNumericIds(prober, path, value);
    return [...otherAmounts(value), ...(ids.length > 0 ? sample(ids, MOST_OTHERS, random) : [])];
  }
  // A date that the task does not give may be the solution's own choice.
  if (isDate(value)) return prober.wording.includes(value.slice(0, 10)) ? otherDays(value) : [];
  const others = study.vocabulary.others(value, MOST_OTHERS, random);
  if (others.length === 0 || study.vocabulary.isId(value)) return others;
  return (await accepts(scramble(value))) ? [] : others;
}
