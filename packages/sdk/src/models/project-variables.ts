import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import type { Variables } from "@burn0/silo-agents";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { type BaseUrls, hideBaseUrls } from "./hide-base-urls.js";

function readDotEnv(file: string): Variables {
  // A folder of this name is usually a Python virtual environment.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return {};
  try {
    return parseEnv(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
  } catch (cause) {
    throw new SiloError("env_file_unreadable", `Could not read ${file}: ${messageOf(cause)}`);
  }
}

/**
 * The variables that agents run with: the project's `.env` beneath the real ones, and the secret
 * parts of the given base URLs. This process's own are left as they are.
 */
export function projectVariables(root: string, urls: BaseUrls = {}): Variables {
  return { ...readDotEnv(join(root, ".env")), ...process.env, ...hideBaseUrls(urls).urlSecret };
}
