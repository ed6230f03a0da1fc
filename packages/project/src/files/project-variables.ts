import { existsSync } from "node:fs";
import { join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { withEnvFile } from "./read-env-file.js";

/** The working directory and the variables of a process that runs a project's code. */
export type ProcessContext = { cwd: string; env: NodeJS.ProcessEnv };

/** The project's `.env` beneath the real variables. This process's own are left as they are. */
export function projectVariables(root: string): NodeJS.ProcessEnv {
  try {
    return withEnvFile(root);
  } catch (cause) {
    const file = join(root, ".env");
    throw new SiloError("env_file_unreadable", `Could not read ${file}: ${messageOf(cause)}`);
  }
}

/** What a project's code runs with, on every route. */
export function processContextOf(project: { root: string; cwd?: string }): ProcessContext {
  const { root, cwd = "." } = project;
  // A project can be opened from a folder that does not exist, but no process can start there.
  return { cwd: existsSync(cwd) ? cwd : root, env: projectVariables(root) };
}
