import { sameJson, type ToolDefinition } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { leavesOf } from "../leaves.js";
import type { Prober } from "../prober.js";
import { sample } from "../random.js";
import type { Call, MadeCall, Played } from "../script.js";

const MOST_TRIED = 8;
const MOST_KEPT = 3;

const LOOK_UP_NAME = /^(?:get|find|list|search|look_?up|read|fetch|query|show|view)(?![a-z])/;

/** Whether a tool only looks, by its own word, its other calls or its name, and was never seen to write. */
export function isLookUp({ prepared, study }: Prober, name: string): boolean {
  const tool = prepared.tools.find((one) => one.name === name);
  if (!tool || study.bookkeeping.writers.has(name)) return false;
  return tool.readOnly ?? (study.readers.has(name) || LOOK_UP_NAME.test(name));
}

/** A call to the tool with arguments that the solution has used, if those are enough. */
function callOf({ name, inputSchema }: ToolDefinition, known: Map<string, unknown>): Call[] {
  const required = Array.isArray(inputSchema.required) ? (inputSchema.required as string[]) : [];
  if (!required.every((key) => known.has(key))) return [];
  return [{ tool: name, input: Object.fromEntries(required.map((key) => [key, known.get(key)])) }];
}

/**
 * Calls that were seen to change nothing and to tell something of the world. Changing nothing is
 * not enough: a hand-over to a person may do that, and a verifier may rightly mind it.
 */
export async function findReads(prober: Prober, solved: Played | undefined): Promise<MadeCall[]> {
  const { vocabulary, bookkeeping } = prober.study;
  const { tools } = prober.prepared;
  const isRead = ({ tool, input, output, isError, patch }: MadeCall): boolean => {
    if (isError || patch.length > 0 || bookkeeping.writers.has(tool)) return false;
    const { readOnly: hint, endsEpisode } = tools.find(({ name }) => name === tool) ?? {};
    if (endsEpisode) return false;
    const given = new Set(leavesOf(input).map(({ value }) => value));
    const told = leavesOf(output).filter(({ value }) => !given.has(value));
    return (
      hint ?? told.some(({ value }) => typeof value === "number" || vocabulary.has(String(value)))
    );
  };

  const made = solved?.calls ?? [];
  const known = new Map(
    made.flatMap(({ input }) => (isPlainObject(input) ? Object.entries(input) : [])),
  );
  const unused = tools
    .filter(({ name, readOnly }) => readOnly !== false && !bookkeeping.writers.has(name))
    .filter(({ name }) => !made.some(({ tool }) => tool === name))
    .flatMap((tool) => callOf(tool, known));
  const found: MadeCall[] = [];
  for (const call of sample(unused, MOST_TRIED, prober.random)) {
    if (found.length === MOST_KEPT) break;
    const { calls } = await prober.attempt([call]);
    found.push(...calls.filter(isRead));
  }
  return [...sample(made.filter(isRead), MOST_KEPT, prober.random), ...found];
}

/**
 * The solution less the calls that change nothing, if it is graded the same without them. Reads
 * are most of a solution's cost, and only pad a counterexample.
 */
export async function withoutReads(prober: Prober, solved: Played): Promise<Played> {
  const { script, calls, result, statePatch } = solved;
  const reads = new Set(calls.filter(({ patch }) => patch.length === 0).map(({ at }) => at));
  if (reads.size === 0) return solved;
  const steps = script.steps.filter((_, at) => !reads.has(at));
  const lean = await prober.play("leaving out the solution's reads", { ...script, steps });
  const alike = sameJson([lean.result.checks, lean.statePatch], [result.checks, statePatch]);
  // A rule may ask for a read, such as an identity check.
  return alike && lean.result.passed ? lean : solved;
}
