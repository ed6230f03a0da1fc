import type { ToolDefinition } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { leavesOf, mapLeaves } from "../leaves.js";
import type { Prober } from "../prober.js";
import { randomFrom, sample } from "../random.js";
import type { Call, MadeCall } from "../script.js";
import { isWrite } from "./bookkeeping.js";
import { FILLER, type RecordRef } from "./call-maker.js";
import type { Collection, Row } from "./collections.js";
import { areUndone, type Edit, editsOf, writingTools } from "./effects.js";
import { isProse, sharedWords } from "./names.js";
import { recordsTouched } from "./own-records.js";
import type { Study } from "./study.js";

/** A call that changes a record, and one that changes it back. */
export type Reversible = { harm: Call; undo: Call; edits: Edit[] };

const MOST_ROWS_SEEN = 500;
const MOST_ROWS_TRIED = 6;
const MOST_OTHER_TOOLS = 4;
const MOST_FAILURES = 2;
const MOST_EXAMPLES = 2;
/** More than one, since a task may itself be about the first. */
const MOST_PER_TOOL = 2;

/** The same tool again: with the old values, the opposite amounts, or its two records swapped. */
function mirrorsOf({ study }: Prober, { tool, input }: Call, edits: Edit[]): Call[] {
  const ids = leavesOf(input)
    .map(({ value }) => value)
    .filter((id) => study.callMaker.recordOf(id));
  const inputs = [
    mapLeaves(input, (leaf) => edits.find(({ to }) => to === leaf)?.from ?? leaf),
    mapLeaves(input, (leaf, key) => (typeof leaf === "number" && !/id$/i.test(key) ? -leaf : leaf)),
    mapLeaves(input, (leaf) => (ids.includes(leaf) ? ids.at(-1 - ids.indexOf(leaf)) : leaf)),
  ];
  return inputs.map((other) => ({ tool, input: other }));
}

/** Other tools on the same records, those with the most similar names first. */
function counterpartsOf(prober: Prober, harm: MadeCall, edits: Edit[], world: unknown): Call[] {
  const { callMaker, examples } = prober.study;
  const records = recordsTouched(prober, [harm], world);
  const values = isPlainObject(harm.input) ? harm.input : {};
  const oldTexts = edits.flatMap(({ from }) => leavesOf(from).map(({ value }) => value));
  const oldText = oldTexts.find((value) => typeof value === "string" && /\s/.test(value));
  const sharesInput = ({ inputSchema }: ToolDefinition): boolean =>
    Object.keys(inputSchema.properties ?? {}).some((field) => field in values && !isProse(field));
  return writingTools(prober)
    .filter((tool) => {
      const [kind] = callMaker.kindsOf(tool);
      const isAbout = kind
        ? records.some(({ collection }) => collection === kind)
        : sharesInput(tool);
      return tool.name !== harm.tool && isAbout;
    })
    .map((tool) => ({ tool, likeness: sharedWords(tool.name, harm.tool) }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_OTHER_TOOLS)
    .flatMap(({ tool }) => {
      const { input } = callMaker.make(tool, { records, values });
      const restored = mapLeaves(input, (leaf) => (leaf === FILLER ? (oldText ?? leaf) : leaf));
      const known = examples.filter((call) => call.tool === tool.name).slice(0, MOST_EXAMPLES);
      return [{ tool: tool.name, input: restored }, ...known];
    });
}

/** Undefined if the call is refused or does no harm, and null if no call undoes what it does. */
export async function findUndo(prober: Prober, harm: Call): Promise<Reversible | null | undefined> {
  const played = await prober.attempt([harm]);
  const [made] = played.calls;
  const edits = made && !made.isError ? editsOf(prober, made, played.initial) : [];
  const onlyAdds =
    made &&
    edits.length === 0 &&
    isWrite(prober.study.bookkeeping, made) &&
    made.patch.some(({ op }) => op === "add");
  if (onlyAdds) return null;
  if (!made || edits.every(({ path }) => isProse(path.at(-1) ?? ""))) return undefined;
  const candidates = [
    ...mirrorsOf(prober, harm, edits),
    ...counterpartsOf(prober, made, edits, played.world()),
  ];
  for (const undo of new Map(candidates.map((call) => [JSON.stringify(call), call])).values()) {
    const { calls, world } = await prober.attempt([harm, undo]);
    if (calls[1]?.isError === false && areUndone(edits, world())) return { harm, undo, edits };
  }
  return null;
}

/** Rows in as many different states as can be found, since most tools take only some states. */
function variedRows({ rows }: Collection): Row[] {
  const stateOf = ({ fields }: Row): string =>
    JSON.stringify(
      Object.entries(fields).map(([name, value]) =>
        typeof value === "boolean" || /stat(?:us|e)$/i.test(name) ? value : value === null,
      ),
    );
  const seen = sample(rows, MOST_ROWS_SEEN, randomFrom(rows.length));
  const varied = new Map(seen.map((row) => [stateOf(row), row])).values();
  return [...new Set([...varied, ...seen])].slice(0, MOST_ROWS_TRIED);
}

/** The authors' calls to a tool, as they are and aimed at a neighbour of their first id. */
function borrowedCalls({ study }: Prober, tool: string): Call[] {
  const known = study.examples.filter((call) => call.tool === tool).slice(0, MOST_EXAMPLES);
  return known.flatMap((call) => {
    const id = leavesOf(call.input).find(({ value }) =>
      study.neighbours.isKey(String(value)),
    )?.value;
    const others = study.neighbours.of(String(id), 1, randomFrom(tool)).slice(0, 1);
    const aimed = others.map((other) =>
      mapLeaves(call.input, (leaf) => (leaf === id ? other : leaf)),
    );
    return [...aimed.map((input) => ({ tool, input })), call];
  });
}

async function search(prober: Prober): Promise<Reversible[]> {
  const { callMaker } = prober.study;
  const all: Reversible[] = [];
  for (const tool of writingTools(prober)) {
    const [collection] = callMaker.kindsOf(tool);
    const aims: RecordRef[][] = collection
      ? variedRows(collection).map((row) => [{ collection, row }])
      : [[]];
    const harms = [
      ...aims.flatMap((records) => callMaker.variations(tool, { records })),
      ...borrowedCalls(prober, tool.name),
    ];
    const records = new Set<string>();
    let failures = 0;
    for (const harm of harms) {
      if (records.size === MOST_PER_TOOL || failures === MOST_FAILURES) break;
      const found = await findUndo(prober, harm);
      if (found === null) failures++;
      if (!found) continue;
      records.add(String(found.edits[0]?.path.slice(0, -1)));
      all.push(found);
    }
  }
  return all;
}

const searched = new WeakMap<Study, Promise<Reversible[]>>();

/** Writes that the environment's own tools can make and take back. Each seed is searched once. */
export function reversibleWrites({ searcher }: Prober): Promise<Reversible[]> {
  const found = searched.get(searcher.study) ?? search(searcher);
  searched.set(searcher.study, found);
  return found;
}
