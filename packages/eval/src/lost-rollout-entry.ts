import { fileURLToPath } from "node:url";

/** Where `entries/lost-rollout.ts` is built to. */
export const lostRolloutEntry = (): string =>
  fileURLToPath(new URL("../dist/lost-rollout.js", import.meta.url));
