import {
  type Dirent,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { digest, digestFile } from "./digest.js";

/** A file's content. `signature` is left out while the file is too new for it to be trusted. */
type Fingerprint = { digest: string; signature?: string };

/** All that a bundle was built from. While none of it changes, building again would give the same bundle. */
export type Dependencies = {
  /** Sources and settings; null for one that was looked for and is not there. */
  files: Record<string, Fingerprint | null>;
  /** Where a package folder really is, or null. */
  packages: Record<string, string | null>;
  /** The entries of a folder that an import could resolve to. */
  folders: Record<string, { stems: string[]; listing: string }>;
};

// A second write within one tick of the file system's clock leaves the times as they were, and
// the coarsest clock in use ticks every two seconds.
const SETTLED_MS = 2500;

type Signature = { text: string; settled: boolean };

function signatureFrom({ ino, size, mtimeMs, ctimeMs }: Stats): Signature {
  // A program can set mtime back, but doing so moves ctime.
  const text = `${ino}:${size}:${mtimeMs}:${ctimeMs}`;
  return { text, settled: Date.now() - ctimeMs > SETTLED_MS };
}

function signatureOf(path: string): Signature | null {
  if (!existsSync(path)) return null;
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? signatureFrom(stats) : null;
}

export function readWithFingerprint(
  path: string,
): { bytes: Buffer; fingerprint: Fingerprint } | null {
  const signature = signatureOf(path);
  if (!signature) return null;
  const bytes = readFileSync(path);
  const trusted = signature.settled ? signature.text : undefined;
  return { bytes, fingerprint: { digest: digest(bytes), signature: trusted } };
}

/** For a file whose bytes are not needed, and may be many. */
export function fingerprintOf(path: string): Fingerprint | null {
  const signature = signatureOf(path);
  if (!signature) return null;
  return { digest: digestFile(path), signature: signature.settled ? signature.text : undefined };
}

export function realPathOf(path: string): string | null {
  return existsSync(path) ? realpathSync.native(path) : null;
}

/** What `state`, `state.js` and `State.ts` have in common. */
export function stemOf(name: string): string {
  return name.toLowerCase().replace(/(?<=.)\..*/s, "");
}

/** Every solution asks about the one folder that holds them all, so a large one is remembered. */
const LARGE_FOLDER = 100;
const largeFolders = new Map<string, { signature: string; byStem: Map<string, Dirent[]> }>();

function entriesByStem(dir: string, { text, settled }: Signature): Map<string, Dirent[]> {
  const known = largeFolders.get(dir);
  if (known?.signature === text) return known.byStem;
  const byStem = new Map<string, Dirent[]>();
  for (const entry of readdirSync(dir, { withFileTypes: true })) {
    const stem = stemOf(entry.name);
    byStem.set(stem, [...(byStem.get(stem) ?? []), entry]);
  }
  if (settled && byStem.size >= LARGE_FOLDER) largeFolders.set(dir, { signature: text, byStem });
  return byStem;
}

export function listingOf(dir: string, stems: string[]): string {
  const real = realPathOf(dir);
  if (real === null) return "";
  const stats = statSync(real);
  if (!stats.isDirectory()) return "";
  const byStem = entriesByStem(real, signatureFrom(stats));
  const entries = stems
    .flatMap((stem) => byStem.get(stem) ?? [])
    .map((entry) =>
      entry.isSymbolicLink() ? `${entry.name}>${realPathOf(join(real, entry.name))}` : entry.name,
    );
  return entries.length === 0 ? "" : digest(real, ...entries.sort());
}

/**
 * Whether any dependency has changed. "refreshed" means that none has, and that some now have newer
 * signatures which are worth saving, because they spare the next check from reading those files.
 */
export function checkDependencies(dependencies: Dependencies): "current" | "refreshed" | "stale" {
  let refreshed = false;
  for (const [path, fingerprint] of Object.entries(dependencies.files)) {
    const signature = signatureOf(path);
    if (signature === null && fingerprint === null) continue;
    if (signature === null || fingerprint === null) return "stale";
    if (signature.text === fingerprint.signature) continue;
    const current = fingerprintOf(path);
    if (current?.digest !== fingerprint.digest) return "stale";
    dependencies.files[path] = current;
    refreshed ||= current.signature !== undefined;
  }
  for (const [path, real] of Object.entries(dependencies.packages)) {
    if (realPathOf(path) !== real) return "stale";
  }
  for (const [dir, { stems, listing }] of Object.entries(dependencies.folders)) {
    if (listingOf(dir, stems) !== listing) return "stale";
  }
  return refreshed ? "refreshed" : "current";
}
