import { join, resolve, sep } from "node:path";
import { ancestorsOf } from "./disk/paths.js";
import { statOf } from "./disk/read-file.js";
import { createFileAtomic } from "./disk/write-file.js";

export type SiloPaths = Record<
  "silo" | "environments" | "runs" | "evals" | "audits" | "snapshots" | "cache" | "tsconfig",
  string
>;

/** The content of `.silo/tsconfig.json`. Its paths are relative to `.silo/`. */
export const DEFAULT_TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    // "webworker" declares structuredClone, console and setTimeout when @types/node is absent.
    lib: ["es2023", "webworker"],
    types: ["*"],
    // Unlike "nodenext", these ignore the "type" in package.json, as the loader does.
    module: "preserve",
    moduleResolution: "bundler",
    moduleDetection: "force",
    isolatedModules: true,
    allowImportingTsExtensions: true,
    allowJs: true,
    resolveJsonModule: true,
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ["environments"],
};

const GITIGNORE = "/runs/\n/evals/\n/audits/\n/snapshots/\n/cache/\n";

/** The nearest folder at or above `cwd` that holds `.silo/`, or else `cwd`. */
export function findProjectRoot(cwd: string): string {
  const holdsSilo = (dir: string): boolean | undefined => statOf(join(dir, ".silo"))?.isDirectory();
  return ancestorsOf(resolve(cwd)).find(holdsSilo) ?? resolve(cwd);
}

export function siloPaths(root: string): SiloPaths {
  const silo = resolve(root, ".silo");
  // Each rollout asks several times, and `join` would normalise the whole path again for each name.
  const inside = (name: string): string => silo + sep + name;
  return {
    silo,
    environments: inside("environments"),
    runs: inside("runs"),
    evals: inside("evals"),
    audits: inside("audits"),
    snapshots: inside("snapshots"),
    cache: inside("cache"),
    tsconfig: inside("tsconfig.json"),
  };
}

/** Makes `.silo/` with its tsconfig.json and .gitignore. A file that exists is left alone. */
export function ensureProject(root: string): void {
  const { silo, tsconfig } = siloPaths(root);
  createFileAtomic(tsconfig, `${JSON.stringify(DEFAULT_TSCONFIG, null, 2)}\n`);
  createFileAtomic(join(silo, ".gitignore"), GITIGNORE);
}
