import { fileURLToPath } from "node:url";

/** Where one of `src/entries` is built to. Only a file directly in `src/` can find it. */
export function entryPath(
  name: "idle-reward" | "judge-examples" | "lost-rollout" | "regrade-job",
): string {
  return fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
}
