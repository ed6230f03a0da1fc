// A large JSON file is not written into the bundle. It is copied beside it, under the hash of its
// bytes, and parsed once, by the process that needs it.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { JsonValue } from "@burn0/silo-core";
import { decodeText } from "../files/disk/decode-text.js";
import { readPlainJsonText } from "../files/disk/read-file.js";
import { writePiecesAtomic } from "../files/disk/write-file.js";
import { parseJson } from "../files/json/parse-json.js";
import { digestedPieces } from "./digest.js";

export const LARGE_DATA_BYTES = 8 * 1024 * 1024;
export const DATA_PREFIX = "data-";

export type LargeFile = { path: string; digest: string };

export const copyNameOf = (digest: string): string => `${DATA_PREFIX}${digest}.json`;

/** Returns false, and writes nothing, if the file is no longer what its digest was taken of. */
export function copyLargeFile({ path, digest }: LargeFile, copy: string): boolean {
  const changed = new Error(`${path} has changed.`);
  function* pieces(): Generator<Uint8Array> {
    if ((yield* digestedPieces(path)) !== digest) throw changed;
  }
  try {
    writePiecesAtomic(copy, pieces());
    return true;
  } catch (error) {
    if ((error as Error).cause === changed) return false;
    throw error;
  }
}

/** Compiled code finds `readLargeData` under this `Symbol.for` key on `globalThis`. */
export const READ_DATA_KEY = "silo.read-data";

/** A copy never changes, so one that was read strictly once need not be again. */
const checked = new Set<string>();

/** `source` is the original's name, for errors. */
export function readLargeData(copy: URL, source: string): JsonValue {
  const text = readPlainJsonText(fileURLToPath(copy)) ?? decodeText(readFileSync(copy), { source });
  const value = checked.has(copy.href) ? (JSON.parse(text) as JsonValue) : parseJson(text, source);
  checked.add(copy.href);
  return value;
}

export function largeDataExpression(copy: string, source: string): string {
  const read = `globalThis[Symbol.for(${JSON.stringify(READ_DATA_KEY)})]`;
  return `${read}(new URL(${JSON.stringify(copy)}, __siloBundleUrl), ${JSON.stringify(source)})`;
}
