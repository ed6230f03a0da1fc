import { fileURLToPath } from "node:url";

/** Where one of `src/entries` is built to. */
export function entryPath(
  name: "rollout-worker" | "watchdog" | "environment-jobs" | "group-guard",
): string {
  return fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
}
