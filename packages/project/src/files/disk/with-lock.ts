import { statOf } from "./read-file.js";
import { createFileAtomic, removeFile } from "./write-file.js";

/** The work under a lock takes milliseconds, so an older one was left by a killed process. */
const STALE_MS = 10_000;
const RETRY_MS = 10;

/** Does brief, synchronous work while no other process does any under the same lock file. */
export function withLock<Value>(path: string, work: () => Value): Value {
  while (!createFileAtomic(path, String(process.pid))) {
    const ageMs = Date.now() - (statOf(path)?.mtimeMs ?? Date.now());
    if (Math.abs(ageMs) > STALE_MS) removeFile(path);
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  try {
    return work();
  } finally {
    removeFile(path);
  }
}
