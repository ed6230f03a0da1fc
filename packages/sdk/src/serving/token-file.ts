import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import type { RunningServer } from "@burn0/silo-server";
import type { ProjectContext } from "../project-context.js";

/** There is no flag for the token itself, since any user of a machine can read a command line. */
export function readToken({ cwd }: ProjectContext, file: string | undefined): string | undefined {
  if (file === undefined) return process.env.SILO_SERVE_TOKEN?.trim() || undefined;
  try {
    return readFileSync(resolve(cwd, file), "utf8").trim();
  } catch (cause) {
    const message = `Could not read the token file: ${messageOf(cause)}`;
    throw new SiloError("invalid_option", message, { cause });
  }
}

/** Keeps a generated token where only this user can read it, and git does not look. */
export function storeToken(
  { root }: ProjectContext,
  { port, token }: RunningServer,
): { file: string; remove(): void } {
  const file = join(root, ".silo", "cache", `serve-${port}.token`);
  let isStored = true;
  mkdirSync(dirname(file), { recursive: true });
  // The mode applies only to a file that is new.
  rmSync(file, { force: true });
  writeFileSync(file, token, { mode: 0o600, flag: "wx" });
  return {
    file,
    remove() {
      // Removed only once: later, the file may belong to another server on the same port.
      if (isStored) rmSync(file, { force: true });
      isStored = false;
    },
  };
}
