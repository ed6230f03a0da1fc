import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeFileAtomic } from "../files/disk/write-file.js";
import type { CompiledModule } from "./compiled-module.js";
import { type Dependencies, checkDependencies } from "./dependencies.js";
import { DATA_PREFIX } from "./large-data.js";

export type CacheRecord = { compiled: CompiledModule; bytes: number; dependencies: Dependencies };

const HOUR_MS = 3_600_000;
const UNUSED_MS = 30 * 24 * HOUR_MS;
// A long eval starts new workers from a bundle that later edits have superseded.
const IN_USE_MS = 24 * HOUR_MS;
const FILES_KEPT_PER_ENTRY = 9;
/** Pruning looks at every file, so it waits for one compile for each this many that it saw. */
const FILES_PER_COMPILE = 50;
const LARGE_FILE = new RegExp(`^${DATA_PREFIX}[0-9a-f]+\\.json$`);

/** The cached module, unless anything that it was built from has changed. */
export function readCached(recordFile: string): CompiledModule | undefined {
  try {
    const record = JSON.parse(readFileSync(recordFile, "utf8")) as CacheRecord;
    const { path, dataFiles = [] } = record.compiled;
    const data = dataFiles.map((name) => join(dirname(path), name));
    if (!data.every(existsSync)) return undefined;
    const { size, mtimeMs } = statSync(path);
    const verdict = size === record.bytes ? checkDependencies(record.dependencies) : "stale";
    if (verdict === "stale") return undefined;
    ignoringErrors(() => {
      if (verdict === "refreshed") writeFileAtomic(recordFile, JSON.stringify(record));
      const now = new Date();
      if (now.getTime() - mtimeMs < HOUR_MS) return;
      for (const file of [path, `${path}.map`, recordFile, ...data]) utimesSync(file, now, now);
    });
    return record.compiled;
  } catch {
    // A record that is missing or damaged is a miss.
    return undefined;
  }
}

const compilesToWait = new Map<string, number>();

/** Removes what nothing has used for a month, and the older versions of one entry. */
export function pruneCache(dir: string, entryPrefix: string): void {
  const wait = compilesToWait.get(dir) ?? 0;
  if (wait > 0) return void compilesToWait.set(dir, wait - 1);
  ignoringErrors(() => {
    const files = readdirSync(dir)
      .map((name) => {
        const used = statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
        return { name, age: Date.now() - used };
      })
      .sort((a, b) => a.age - b.age);
    compilesToWait.set(dir, Math.floor(files.length / FILES_PER_COMPILE));
    const superseded = files
      .filter(({ name }) => name.startsWith(entryPrefix))
      .slice(FILES_KEPT_PER_ENTRY)
      .filter(({ age }) => age > IN_USE_MS);
    const unused = files.filter(
      ({ name, age }) => age > (LARGE_FILE.test(name) ? IN_USE_MS : UNUSED_MS),
    );
    for (const { name } of [...superseded, ...unused]) {
      rmSync(join(dir, name), { force: true });
    }
  });
}

/** Housekeeping may lose a race or meet a read-only disk, and the run needs none of it. */
function ignoringErrors(work: () => void): void {
  try {
    work();
  } catch {
    return;
  }
}
