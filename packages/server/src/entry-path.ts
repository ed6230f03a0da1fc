import { fileURLToPath } from "node:url";

/** Where one of `src/entries` is built to. */
export function entryPath(name: "command-agent" | "episode-host"): string {
  return fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
}
