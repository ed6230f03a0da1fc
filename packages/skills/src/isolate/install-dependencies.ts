import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import { millisecondsIn, type Variables } from "../variables.js";
import { cacheFolder, keyOf, writingToCache } from "./cache-folder.js";
import type { Dependencies } from "./read-header.js";
import { runNpm } from "./run-npm.js";

export type Surroundings = {
  cwd: string;
  variables: Variables;
  /** Gets the skill's logs, masked, and Silo's own progress. */
  log: (text: string) => void;
  signal?: AbortSignal;
};

const INSTALL_MS = 5 * 60_000;
const INSTALL = [
  "install",
  "--ignore-scripts",
  "--no-audit",
  "--no-fund",
  "--no-update-notifier",
  "--global=false",
  "--workspaces=false",
  "--loglevel=error",
];

/**
 * Installs beside the final place and renames, so the folder is either whole or absent. Of several
 * first runs at once one wins, and the others use its folder. Resolves to that folder.
 */
export async function installDependencies(
  dependencies: Dependencies,
  { variables, log, signal }: Surroundings,
): Promise<string> {
  const key = keyOf(process.platform, process.arch, dependencies);
  const dir = join(cacheFolder(variables), "skills", key);
  const names = Object.keys(dependencies);
  const isWhole = (folder: string): boolean =>
    existsSync(folder) &&
    names.every((name) => existsSync(join(folder, "node_modules", name, "package.json")));
  // A cache cleaner may have emptied it.
  if (existsSync(dir) && !isWhole(dir)) rmSync(dir, { recursive: true, force: true });
  if (existsSync(dir)) return dir;

  const staging = writingToCache(() => {
    mkdirSync(dirname(dir), { recursive: true, mode: 0o700 });
    return mkdtempSync(`${dir}.partial-`);
  });
  try {
    writeFileSync(join(staging, "package.json"), JSON.stringify({ private: true, dependencies }));
    if (names.length > 0) {
      log(`Installing ${names.join(", ")} into Silo's cache.\n`);
      const timeout = millisecondsIn(variables, "SILO_INSTALL_TIMEOUT_MS") ?? INSTALL_MS;
      await runNpm(INSTALL, { cwd: staging, variables, timeout, signal });
    }
    if (!isWhole(staging)) throw new Error("npm left some of them out.");
    renameSync(staging, dir);
    return dir;
  } catch (cause) {
    if (isWhole(dir)) return dir;
    throw new SiloError(
      "skill_install_failed",
      `Could not install ${names.join(", ")}. Check the skill's header and your connection.\n${messageOf(cause)}`,
      { cause },
    );
  } finally {
    rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  }
}
