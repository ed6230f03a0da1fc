import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { readPieces } from "../files/disk/read-file.js";

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest("hex").slice(0, 32);
}

/** Yields a file's bytes piece by piece, and returns their `digest`. */
export function* digestedPieces(path: string): Generator<Uint8Array, string> {
  const hash = createHash("sha256").update(`${statSync(path).size}:`);
  for (const piece of readPieces(path)) {
    hash.update(piece);
    yield piece;
  }
  return hash.digest("hex").slice(0, 32);
}

/** The `digest` of a file's bytes, without holding them. */
export function digestFile(path: string): string {
  const pieces = digestedPieces(path);
  for (;;) {
    const { done, value } = pieces.next();
    if (done) return value;
  }
}
