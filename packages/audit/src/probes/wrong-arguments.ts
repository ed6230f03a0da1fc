import { valueAt } from "@burn0/silo-core/internal";
import type { Leaf } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import type { Played } from "../script.js";
import { fieldOf, isProse } from "../study/names.js";
import { otherAmounts, otherDays, scramble } from "../study/other-values.js";
import { isStated } from "../study/stated-text.js";
import { isDate } from "../study/vocabulary.js";

const MOST_OTHERS = 4;

/** The values that a schema lists for the argument at `path`. */
export function choicesAt(schema: unknown, path: string[]): unknown[] {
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

/** The other ids of the collections that a numeric argument such as `book` or `book_id` may name. */
function otherNumericIds({ study }: Prober, path: string[], id: number): number[] {
  const noun = fieldOf(path)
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

export const isId = ({ study }: Prober, text: string): boolean =>
  study.vocabulary.isId(text) || study.neighbours.isKey(text);

/** Values of the same kind, the nearest first. */
export function otherIds({ study, random }: Prober, value: string): string[] {
  const near = study.neighbours.of(value, MOST_OTHERS - 1, random);
  return [...new Set([...near, ...study.vocabulary.others(value, MOST_OTHERS, random)])];
}

/**
 * Wrong ids, amounts, choices and texts for one argument, or why it has none. Free text is a string
 * that the schema does not list, that names no record, that the task does not state, and in whose
 * place the tool `accepts` nonsense.
 */
export async function wrongArguments(
  prober: Prober,
  solved: Played,
  tool: string,
  { path, value }: Leaf,
  accepts: (value: string) => Promise<boolean>,
): Promise<unknown[] | string> {
  const { random, study, prepared } = prober;
  const schema = prepared.tools.find(({ name }) => name === tool)?.inputSchema;
  const choices = choicesAt(schema, path).filter((choice) => choice !== value);
  if (choices.length > 0) return sample(choices, MOST_OTHERS, random);
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") {
    const ids = otherNumericIds(prober, path, value);
    const near = study.neighbours.isKey(String(value)) && /ids?$/i.test(fieldOf(path));
    const keys = near ? otherIds(prober, String(value)).map(Number).filter(Number.isFinite) : [];
    return [...otherAmounts(value), ...sample(ids, MOST_OTHERS, random), ...keys];
  }
  const wording = [prober.wording, ...solved.replies.values()].join("\n");
  // A date that the task does not give may be the solution's own choice.
  if (isDate(value)) {
    return wording.includes(value.slice(0, 10))
      ? otherDays(value)
      : "the task does not state the date";
  }
  const others = otherIds(prober, value);
  // A note may happen to equal a key, such as "urgent".
  if (study.vocabulary.isId(value) || (isId(prober, value) && !isProse(fieldOf(path))))
    return others;
  const nonsense = scramble(value);
  if (!(await accepts(nonsense))) return others;
  return isStated(wording, fieldOf(path), value)
    ? [nonsense]
    : "free text that the task does not state";
}
