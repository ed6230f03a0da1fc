import { fileURLToPath } from "node:url";

/** Where one of `src/entries` is built to. */
export function entryPath(name: "agent-addresses" | "command-agent" | "episode-host"): string {
  return fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
}

/** The module behind an agent's `http()` and `mcp()`, which the runner is handed by its path. */
export const addressesEntry = (): string => entryPath("agent-addresses");
