import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { digest } from "./digest.js";

/** A file's content. `signature` is left out while the file is too new for it to be trusted. */
export type Stamp = { digest: string; signature?: string };

/** All that a bundle was built from. While it holds, building again would give the same bundle. */
export type Evidence = {
  /** Sources and settings; null for one that was looked for and is not there. */
  files: Record<string, Stamp | null>;
  /** Where a package folder really is, or null. */
  packages: Record<string, string | null>;
  /** The entries of a folder that an import could resolve to. */
  folders: Record<string, { stems: string[]; listing: string }>;
};

// A second write within one tick of the file system's clock leaves the times as they were, and
// the coarsest clock in use ticks every two seconds.
const SETTLED_MS = 2500;

function signatureOf(path: string): { text: string; settled: boolean } | null {
  if (!existsSync(path)) return null;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return null;
  // A program can set mtime back, but doing so moves ctime.
  const text = `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
  return { text, settled: Date.now() - stats.ctimeMs > SETTLED_MS };
}

export function readStamped(path: string): { bytes: Buffer; stamp: Stamp } | null {
  const signature = signatureOf(path);
  if (!signature) return null;
  const bytes = readFileSync(path);
  return {
    bytes,
    stamp: { digest: digest(bytes), signature: signature.settled ? signature.text : undefined },
  };
}

export function realPathOf(path: string): string | null {
  return existsSync(path) ? realpathSync.native(path) : null;
}

/** What `state`, `state.js` and `State.ts` have in common. */
export function stemOf(name: string): string {
  return name.toLowerCase().replace(/(?<=.)\..*/s, "");
}

export function listingOf(dir: string, stems: string[]): string {
  const real = realPathOf(dir);
  if (real === null || !statSync(real).isDirectory()) return "";
  const wanted = new Set(stems);
  const entries = readdirSync(real, { withFileTypes: true })
    .filter(({ name }) => wanted.has(stemOf(name)))
    .map((entry) =>
      entry.isSymbolicLink() ? `${entry.name}>${realPathOf(join(real, entry.name))}` : entry.name,
    );
  return entries.length === 0 ? "" : digest(real, ...entries.sort());
}

/**
 * Whether the evidence still holds. "restamped" means that it does, and that it now has newer
 * signatures which are worth saving, because they spare the next check from reading those files.
 */
export function reviewEvidence(evidence: Evidence): "holds" | "restamped" | "stale" {
  let restamped = false;
  for (const [path, stamp] of Object.entries(evidence.files)) {
    const signature = signatureOf(path);
    if (signature === null && stamp === null) continue;
    if (signature === null || stamp === null) return "stale";
    if (signature.text === stamp.signature) continue;
    const current = readStamped(path)?.stamp;
    if (current?.digest !== stamp.digest) return "stale";
    evidence.files[path] = current;
    restamped ||= current.signature !== undefined;
  }
  for (const [path, real] of Object.entries(evidence.packages)) {
    if (realPathOf(path) !== real) return "stale";
  }
  for (const [dir, { stems, listing }] of Object.entries(evidence.folders)) {
    if (listingOf(dir, stems) !== listing) return "stale";
  }
  return restamped ? "restamped" : "holds";
}
