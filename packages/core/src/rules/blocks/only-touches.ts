import { idOf, ownValue } from "../../changes/diff.js";
import {
  type Allowance,
  type Allowances,
  asList,
  breaches,
  listSome,
} from "../../changes/only-changed.js";
import { type RowChange, rowChanges } from "../../changes/record-changes.js";
import type { Step } from "../../steps/step.js";
import { defineRule, type Rule, type RuleContext } from "../rule.js";
import { describeCall, settled } from "./calls.js";

/** What a step did to one collection. It builds the step's worlds only where ids are not in paths. */
function rowsOf(step: Step<object>, name: string): RowChange[] | undefined {
  const rows = new Map<string, RowChange>();
  for (const { op, path, from, to } of step.changes) {
    const [collection, key, field] = path;
    if (collection !== name) continue;
    if (typeof key !== "string" && (key === undefined || field !== undefined || op !== "add")) {
      return rowChanges(ownValue(step.before, name), ownValue(step.after, name));
    }
    const id = typeof key === "string" ? key : (idOf(to) ?? String(key));
    const [before, after] = field === undefined ? [from, to] : [{}, {}];
    const row = rows.get(id) ?? { id, before, after, fields: [] };
    rows.set(id, row);
    if (field !== undefined && !row.fields.includes(String(field))) row.fields.push(String(field));
  }
  return [...rows.values()];
}

const isAdded = (row: RowChange): boolean => row.before === undefined;

function unlisted(
  step: Step<object>,
  name: string,
  allowances: Allowance[],
  context: RuleContext<object>,
): string[] {
  const rows = rowsOf(step, name);
  if (!rows) return [`${name} changed`];
  if (rows.length === 0) return allowances.length > 0 ? [] : [`${name} changed`];
  const isCounted = rows.some(isAdded) && !allowances.some(({ added }) => added === true);
  if (!isCounted && breaches(name, rows, allowances).length === 0) return [];
  // Earlier additions count towards `added`, and are the agent's own to change or remove.
  const added: RowChange[] = [];
  for (const earlier of context.earlier) {
    if (earlier.type !== "call" || earlier.changes.length === 0) continue;
    for (const row of rowsOf(earlier, name) ?? []) if (isAdded(row)) added.push(row);
  }
  const own = new Set(added.map(({ id }) => id));
  const others = rows.filter((row) => isAdded(row) || !own.has(row.id));
  return breaches(name, [...added, ...others], allowances);
}

/** Like `onlyChanged`, but for every step, so that a change is found even if it is undone. */
// oxlint-disable-next-line typescript/no-explicit-any -- the state may be left untyped
export function onlyTouches<State extends object = any>(
  id: string,
  allowed:
    | Allowances<NoInfer<State>>
    | ((context: RuleContext<State>) => Allowances<NoInfer<State>>),
  { name = "Nothing is touched but what is listed" }: { name?: string } = {},
): Rule<State> {
  return defineRule<State>({
    id,
    name,
    check(step, context) {
      if (step.type !== "call") return;
      const touched = new Set(step.changes.map(({ path }) => String(path[0])));
      if (touched.size === 0) return;
      const listed = typeof allowed === "function" ? settled(allowed(context)) : allowed;
      let found: string[] = [];
      for (const collection of touched) {
        const allowance = ownValue(listed, collection) as Allowances<{ any: 0 }>["any"];
        if (allowance === true) continue;
        found = found.concat(unlisted(step, collection, asList(allowance), context));
      }
      return found.length > 0 && `${describeCall(step)}: ${listSome(found)}`;
    },
  });
}
