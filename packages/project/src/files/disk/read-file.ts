import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { basename, join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { LIMIT_VARIABLES, messageOf, readLimits } from "@burn0/silo-core/internal";
import { decodeText } from "./decode-text.js";
import { compareNames } from "./names.js";

const PIECE_BYTES = 1024 * 1024;

export const errnoOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

const isMissing = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes(errnoOf(error) ?? "");

function unreadable(path: string, cause: unknown): SiloError {
  if (isMissing(cause)) return new SiloError("file_not_found", `No file at ${path}.`, { cause });
  const reason = errnoOf(cause) === "EISDIR" ? "it is a folder" : messageOf(cause);
  return new SiloError("file_unreadable", `Cannot read ${path}: ${reason}.`, { cause });
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (isMissing(error) || errnoOf(error) === "ELOOP") return undefined;
    throw unreadable(path, error);
  }
}

/** What a folder holds, without hidden files. A missing folder holds nothing. */
export function unsortedNamesIn(dir: string): string[] {
  try {
    return readdirSync(dir).filter((name) => !name.startsWith("."));
  } catch (error) {
    if (isMissing(error)) return [];
    throw unreadable(dir, error);
  }
}

export const namesIn = (dir: string): string[] => unsortedNamesIn(dir).sort(compareNames);

/** Whether `dir` holds a file of exactly this name, even where the disk ignores case. */
export function holdsFile(dir: string, name: string): boolean {
  const path = join(dir, name);
  if (name.startsWith(".") || name.includes("\0") || Buffer.byteLength(name) > 255) return false;
  if (!statOf(path)?.isFile()) return false;
  // The real path has the name as the disk spells it. Only a link or a misspelling needs a listing.
  return basename(realpathSync.native(path)) === name || unsortedNamesIn(dir).includes(name);
}

export function assertWithinSizeLimit(bytes: number, source: string): void {
  const { datasetBytes } = readLimits(process.env);
  if (bytes <= datasetBytes) return;
  throw new SiloError(
    "limit_exceeded",
    `${source} is ${bytes} bytes, and the limit is ${datasetBytes}. Set ${LIMIT_VARIABLES.datasetBytes} to raise it.`,
  );
}

function reading<Content>(path: string, read: () => Content): Content {
  try {
    return read();
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function readBytes(path: string): Uint8Array {
  assertWithinSizeLimit(statOf(path)?.size ?? 0, path);
  const bytes = reading(path, () => readFileSync(path));
  // A pipe has no size until it has been read.
  assertWithinSizeLimit(bytes.length, path);
  return bytes;
}

/**
 * The text of a large JSON file, if it is in plain UTF-8. Read this way, its bytes are never held
 * beside the text.
 */
export function readPlainJsonText(path: string): string | undefined {
  const text = reading(path, () => readFileSync(path, "utf8"));
  // Not a regular expression, since V8 keeps the last text that one has matched.
  const opens = ["[", "{"].includes(text.trimStart().charAt(0)) && !text.startsWith("\uFEFF");
  return opens && !text.includes("\uFFFD") && !text.includes("\0") ? text : undefined;
}

export function readJsonText(path: string): string {
  const size = statOf(path)?.size ?? 0;
  assertWithinSizeLimit(size, path);
  const plain = size > PIECE_BYTES ? readPlainJsonText(path) : undefined;
  return plain ?? decodeText(readBytes(path), { source: path });
}

/** A file's bytes. Each piece is overwritten by the next. */
export function* readPieces(path: string): Generator<Uint8Array> {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(Math.min(fstatSync(file).size + 1, PIECE_BYTES));
    for (let size; (size = readSync(file, buffer)) > 0;) yield buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}
