import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  applyPatch,
  type JsonObject,
  type PatchOperation,
  type ToolDefinition,
} from "@burn0/silo-core";
import type { TaskSeed } from "@burn0/silo-core/internal";
import { siloPaths } from "@burn0/silo-project";
import { readPieces, writePiecesAtomic } from "@burn0/silo-project/internal";
import { runDirOf } from "./find-runs.js";
import { jsonPieces } from "./json-pieces.js";
import { SEED_PATCH_FILE } from "./run-record.js";
import { storing } from "./storage-error.js";

/** What an agent is handed besides its task. */
export type Briefing = { tools: ToolDefinition[]; policy?: string };

function hashOfPieces(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex").slice(0, 32);
}

export const hashOf = (text: string | Buffer): string => hashOfPieces([text]);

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
  if (checked.get(path) !== version && hashOfPieces(readPieces(path)) !== hash) return false;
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
  const pieces = Array.from(jsonPieces(content), (piece) => Buffer.from(piece));
  const hash = hashOfPieces(pieces);
  const path = snapshotPath(root, hash);
  if (!holdsSnapshot(root, hash)) storing(path, () => writePiecesAtomic(path, pieces));
  return hash;
}

function readHashed(path: string, hash: string): unknown {
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, "utf8");
  return hashOf(text) === hash ? JSON.parse(text) : undefined;
}

const readSnapshot = (root: string, hash: string): unknown =>
  /^[0-9a-f]+$/.test(hash) ? readHashed(snapshotPath(root, hash), hash) : undefined;

/** What a run's record says of its seed. */
export type StoredSeed = { seedHash: string; seedPatchHash?: string; runId?: string };

/** Equal for two runs that started from the same world. */
export const seedKeyOf = ({ seedHash, seedPatchHash }: StoredSeed): string =>
  seedPatchHash === undefined ? seedHash : `${seedHash}-${seedPatchHash}`;

const hashesByBase = new WeakMap<JsonObject, string>();

/** The names that a run would store this seed under. */
export function hashesOf({ base, patch }: TaskSeed): StoredSeed {
  const seedHash = hashesByBase.get(base) ?? hashOfPieces(jsonPieces(base));
  hashesByBase.set(base, seedHash);
  return { seedHash, ...(patch.length > 0 && { seedPatchHash: hashOf(JSON.stringify(patch)) }) };
}

/** It is empty for a run on the shared seed, and undefined if its file is missing or damaged. */
export function readSeedPatch(root: string, run: StoredSeed): PatchOperation[] | undefined {
  const { seedPatchHash, runId = "" } = run;
  if (seedPatchHash === undefined) return [];
  const path = join(runDirOf(root, runId), SEED_PATCH_FILE);
  return readHashed(path, seedPatchHash) as PatchOperation[] | undefined;
}

/** The world that a run started from, or undefined if a part of it is missing or damaged. */
export function readSeed(root: string, run: StoredSeed): JsonObject | undefined {
  const patch = readSeedPatch(root, run);
  const seed = patch && (readSnapshot(root, run.seedHash) as JsonObject | undefined);
  if (seed) applyPatch(seed, patch);
  return seed;
}

/** The file to blame when `readSeed` gives nothing. */
export const lostSeedFile = (root: string, run: StoredSeed): string =>
  readSeedPatch(root, run)
    ? `.silo/snapshots/${run.seedHash}.json`
    : `.silo/runs/${run.runId}/${SEED_PATCH_FILE}`;

export function readBriefing(root: string, run: { briefingHash: string }): Briefing | undefined {
  return readSnapshot(root, run.briefingHash) as Briefing | undefined;
}
