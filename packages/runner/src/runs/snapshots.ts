import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject, ToolDefinition } from "@burn0/silo-core";
import { siloPaths, writeFileAtomic } from "@burn0/silo-project";
import { storing } from "./storage-error.js";

/** What an agent is handed besides its task. */
export type Briefing = { tools: ToolDefinition[]; policy?: string };

export const hashOf = (text: string | Buffer): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 32);

export const snapshotPath = (root: string, hash: string): string =>
  join(siloPaths(root).snapshots, `${hash}.json`);

/** The size and time of each file that was found to match its name, which then need not be read. */
const checked = new Map<string, string>();

/** Whether a snapshot is there with the very bytes that it is named after. */
export function holdsSnapshot(root: string, hash: string): boolean {
  const path = snapshotPath(root, hash);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  const version = `${stats.size} ${stats.mtimeMs}`;
  if (checked.get(path) !== version && hashOf(readFileSync(path)) !== hash) return false;
  checked.set(path, version);
  return true;
}

/** The hashes of the snapshots that something else, such as a formatter, has rewritten. */
export function alteredSnapshots(root: string): string[] {
  const { snapshots } = siloPaths(root);
  return (existsSync(snapshots) ? readdirSync(snapshots) : [])
    .flatMap((name) => /^([0-9a-f]{32})\.json$/.exec(name)?.[1] ?? [])
    .filter((hash) => !holdsSnapshot(root, hash));
}

/** Stores what many runs share once, by its content, so that they outlive edits to the environment. */
export function saveSnapshot(root: string, content: JsonObject | Briefing): string {
  const text = JSON.stringify(content);
  const hash = hashOf(text);
  const path = snapshotPath(root, hash);
  if (!holdsSnapshot(root, hash)) storing(path, () => writeFileAtomic(path, text));
  return hash;
}

function readSnapshot(root: string, hash: string): unknown {
  const path = snapshotPath(root, hash);
  if (!/^[0-9a-f]+$/.test(hash) || !existsSync(path)) return undefined;
  const text = readFileSync(path, "utf8");
  return hashOf(text) === hash ? JSON.parse(text) : undefined;
}

/** The world that a run started from, or undefined if its snapshot is missing or damaged. */
export function readSeed(root: string, run: { seedHash: string }): JsonObject | undefined {
  return readSnapshot(root, run.seedHash) as JsonObject | undefined;
}

export function readBriefing(root: string, run: { briefingHash: string }): Briefing | undefined {
  return readSnapshot(root, run.briefingHash) as Briefing | undefined;
}
