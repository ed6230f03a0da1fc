import { fileURLToPath } from "node:url";

type Entry = "keychain-job" | "skill-api" | "skill-core" | "skill-extras" | "skill-host";

/** Where one of `src/entries` is built to. */
export function entryPath(name: Entry): string {
  return fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
}
