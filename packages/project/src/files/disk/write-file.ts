import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { ancestorsOf } from "./paths.js";
import { errnoOf } from "./read-file.js";

const RENAME_ATTEMPTS = 10;

type Pieces = Iterable<string | Uint8Array>;

/** A recursive `mkdir` on a read-only disk says ENOENT, so the folders above are asked too. */
export function whyUnwritable(path: string, cause: unknown): string {
  const isReadOnly = (dir: string): boolean => {
    try {
      accessSync(dir, constants.W_OK);
      return false;
    } catch (error) {
      return errnoOf(error) === "EROFS";
    }
  };
  const nearest = ancestorsOf(path).find((dir) => existsSync(dir));
  return errnoOf(cause) === "EROFS" || (nearest !== undefined && isReadOnly(nearest))
    ? "the disk is read-only. Copy the project to a folder that can be written to"
    : messageOf(cause);
}

function explainingFailure<T>(path: string, verb: string, change: () => T): T {
  try {
    return change();
  } catch (cause) {
    throw new SiloError("write_failed", `Cannot ${verb} ${path}: ${whyUnwritable(path, cause)}.`, {
      cause,
    });
  }
}

/** The draft is hidden, so that one left by a killed process is never listed. */
function withDraft<T>(path: string, pieces: Pieces, publish: (draft: string) => T): T {
  const draft = join(dirname(path), `.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    const file = openSync(draft, "wx");
    try {
      for (const piece of pieces) writeFileSync(file, piece);
    } finally {
      closeSync(file);
    }
    return publish(draft);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** On Windows a virus scanner or an editor can hold the target open for a moment. */
function renameWithRetries(from: string, to: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const busy = ["EPERM", "EBUSY", "EACCES"].includes(errnoOf(error) ?? "");
      if (process.platform !== "win32" || !busy || attempt === RENAME_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20 * attempt);
    }
  }
}

/** Readers see the old text or the new, never a part. Permissions and symbolic links are kept. */
export function writeFileAtomic(path: string, text: string | Uint8Array): void {
  writePiecesAtomic(path, [text]);
}

/** `writeFileAtomic`, for content that is too large to join. */
export function writePiecesAtomic(path: string, pieces: Pieces): void {
  explainingFailure(path, "write", () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    const target = existing ? realpathSync(path) : path;
    withDraft(target, pieces, (draft) => {
      if (existing) chmodSync(draft, existing.mode & 0o777);
      renameWithRetries(draft, target);
    });
  });
}

function createIfAbsent(create: () => void): boolean {
  try {
    create();
    return true;
  } catch (error) {
    if (errnoOf(error) === "EEXIST") return false;
    throw error;
  }
}

/** Writes a new file. Returns false, and changes nothing, when `path` is taken. */
export function createFileAtomic(path: string, text: string): boolean {
  return explainingFailure(path, "write", () =>
    withDraft(path, [text], (draft) => {
      try {
        return createIfAbsent(() => linkSync(draft, path));
      } catch {
        // FAT drives and some network shares have no hard links.
        if (!createIfAbsent(() => writeFileSync(path, "", { flag: "wx" }))) return false;
        renameWithRetries(draft, path);
        return true;
      }
    }),
  );
}

export function removeFile(path: string): void {
  explainingFailure(path, "remove", () => rmSync(path, { force: true }));
}
