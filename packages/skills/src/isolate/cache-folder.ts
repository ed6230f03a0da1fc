import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import type { Variables } from "../variables.js";

/** This user's cache of skills' dependencies and builds. Deleting it loses nothing. */
export function cacheFolder(variables: Variables = process.env): string {
  const { SILO_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = variables;
  if (SILO_CACHE_DIR) return resolve(SILO_CACHE_DIR);
  if (XDG_CACHE_HOME) return resolve(XDG_CACHE_HOME, "silo");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "silo", "Cache");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "silo");
}

/** Users never chose the cache's place, so a failure to write there says how to move it. */
export function writingToCache<Value>(write: () => Value): Value {
  try {
    return write();
  } catch (cause) {
    throw new SiloError(
      "system_error",
      `Silo's cache cannot be written to: ${messageOf(cause)}. Set SILO_CACHE_DIR to a folder that you can write to.`,
      { cause },
    );
  }
}

export const keyOf = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
