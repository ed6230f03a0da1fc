import { changes, type JsonValue, SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { readChanges, readRun, readSeed, type RunSummary } from "@burn0/silo-runner";
import { advance, lostSeedFile, recordOf } from "@burn0/silo-runner/internal";

/** What one task's rollout did. It holds no times or ids: the same behaviour gives the same bytes. */
export type BaselineEntry = {
  /** For the reader. It is not compared. */
  agent: string;
  passed: boolean;
  reward: number;
  terminationReason: string;
  toolCalls: number;
  toolErrors: number;
  agentOutput: JsonValue;
  /** By label. A check's detail is only wording, and is left out. */
  checks: Record<string, { passed: boolean; required: boolean }>;
  /** The rules that were broken, if any. A check cannot ignore it. */
  violations?: string[];
  /** By JSON Pointer. `from` is missing for an addition, and `to` for a removal. */
  state: Record<string, { from?: JsonValue; to?: JsonValue }>;
};

export const BASELINE_FIELDS = [
  "passed",
  "reward",
  "terminationReason",
  "toolCalls",
  "toolErrors",
  "agentOutput",
  "checks",
  "state",
] as const;

export type BaselineField = (typeof BASELINE_FIELDS)[number];

/** `path` leads into an entry. A side that lacks the field is left out. */
export type BaselineDifference = {
  path: (string | number)[];
  recorded?: JsonValue;
  now?: JsonValue;
};

/** The order in which a tool writes fields is no behaviour, and must not show in a diff. */
function sortKeys<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(sortKeys) as Value;
  if (!isPlainObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])])) as Value;
}

/** Labels repeat, and so do pointers when neighbours leave an array. Later ones get a number. */
function byName<Value>(entries: [string, Value][]): Record<string, Value> {
  const named = new Map<string, Value>();
  const counts = new Map<string, number>();
  for (const [name, value] of entries) {
    let key = name;
    while (named.has(key)) {
      counts.set(name, (counts.get(name) ?? 1) + 1);
      key = `${name} (${counts.get(name)})`;
    }
    named.set(key, value);
  }
  return sortKeys(Object.fromEntries(named));
}

export function baselineEntryOf(
  root: string,
  { runId, runDir, result }: RunSummary,
): BaselineEntry {
  const record = recordOf(readRun(runDir));
  const [seed, { statePatch }] = [readSeed(root, record), readChanges(runDir)];
  if (!seed || !statePatch) {
    const part = seed ? "its state changes are" : `${lostSeedFile(root, record)} is`;
    throw new SiloError(
      "run_damaged",
      `Run ${runId} cannot be read back: ${part} missing or damaged.`,
    );
  }
  const { passed, reward, terminationReason, toolCalls, toolErrors } = result;
  const violations = [...new Set(result.violations?.map(({ rule }) => rule))].sort();
  return {
    agent: record.agent,
    passed,
    reward,
    terminationReason,
    toolCalls,
    toolErrors,
    agentOutput: sortKeys(result.agentOutput),
    checks: byName(
      result.checks.map((each) => [each.label, { passed: each.passed, required: each.required }]),
    ),
    ...(violations.length > 0 && { violations }),
    state: byName(
      advance(seed, statePatch).map(({ from, to }, at) => [
        statePatch[at]?.path ?? "",
        { ...(from !== undefined && { from }), ...(to !== undefined && { to }) },
      ]),
    ),
  };
}

function ruleDifferences(recorded: string[], now: string[]): BaselineDifference[] {
  const word = (broken: string[], rule: string): string =>
    broken.includes(rule) ? "broken" : "kept";
  return [...new Set([...now, ...recorded])]
    .map((rule) => ({
      path: ["violations", rule],
      recorded: word(recorded, rule),
      now: word(now, rule),
    }))
    .filter((difference) => difference.recorded !== difference.now);
}

export function baselineDifferences(
  recorded: BaselineEntry,
  now: BaselineEntry,
  ignored: readonly BaselineField[] = [],
): BaselineDifference[] {
  const inFields = BASELINE_FIELDS.filter((field) => !ignored.includes(field)).flatMap((field) =>
    changes({ [field]: now[field] }, { [field]: recorded[field] }).map(
      ({ path, from, to }) => ({ path, recorded: from, now: to }) as BaselineDifference,
    ),
  );
  return [...ruleDifferences(recorded.violations ?? [], now.violations ?? []), ...inFields];
}
