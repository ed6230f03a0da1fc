import { existsSync } from "node:fs";
import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { assertSafeName, readJsonFile, siloPaths, writeFileAtomic } from "@burn0/silo-project";
import { badField, is } from "@burn0/silo-project/internal";
import type { BaselineEntry } from "./baseline-entry.js";

const BASELINE_FORMAT_VERSION = 1;

export type Baseline = {
  /** Tasks that were there at recording and were not picked, so that they are not taken for new. */
  leftOut: string[];
  tasks: Map<string, BaselineEntry>;
};

export function baselinePath(root: string, environment: string, name: string): string {
  assertSafeName(name, "baseline");
  return join(siloPaths(root).silo, "baselines", environment, `${name}.json`);
}

const holdsObjects = (value: unknown): boolean =>
  isPlainObject(value) && Object.values(value).every(isPlainObject);

const ENTRY: Record<keyof BaselineEntry, (value: unknown) => boolean> = {
  agent: is.text,
  passed: is.boolean,
  reward: is.number,
  terminationReason: is.text,
  toolCalls: is.number,
  toolErrors: is.number,
  agentOutput: (value) => value !== undefined,
  checks: holdsObjects,
  violations: is.maybe(is.listOf(is.text)),
  state: holdsObjects,
};

/** Undefined when there is no such file. */
export function readBaseline(path: string): Baseline | undefined {
  if (!existsSync(path)) return undefined;
  const invalid = (what: string): SiloError =>
    new SiloError(
      "baseline_invalid",
      `${path} has no valid ${what}. Restore the file, or run "silo baseline record".`,
    );
  const file = readJsonFile(path);
  if (!isPlainObject(file)) throw invalid('"formatVersion"');
  const { formatVersion, leftOut, tasks } = file;
  if (typeof formatVersion === "number" && formatVersion > BASELINE_FORMAT_VERSION) {
    throw new SiloError(
      "baseline_too_new",
      `${path} has format ${formatVersion}, and this Silo reads up to ${BASELINE_FORMAT_VERSION}. Upgrade Silo.`,
    );
  }
  if (formatVersion !== BASELINE_FORMAT_VERSION) throw invalid('"formatVersion"');
  if (!Array.isArray(leftOut) || !leftOut.every(is.text)) throw invalid('"leftOut"');
  // A baseline of no tasks would pass every check.
  if (!isPlainObject(tasks) || Object.keys(tasks).length === 0) throw invalid('"tasks"');
  for (const [id, entry] of Object.entries(tasks)) {
    const bad = badField(entry, ENTRY);
    if (bad) throw invalid(`"${bad}" for task "${id}"`);
  }
  return {
    leftOut: leftOut as string[],
    tasks: new Map(Object.entries(tasks as Record<string, BaselineEntry>)),
  };
}

export function writeBaseline(path: string, { leftOut, tasks }: Baseline): void {
  const file = {
    formatVersion: BASELINE_FORMAT_VERSION,
    leftOut: leftOut.toSorted(),
    tasks: Object.fromEntries([...tasks.keys()].sort().map((id) => [id, tasks.get(id)])),
  };
  writeFileAtomic(path, `${JSON.stringify(file, null, 2)}\n`);
}
