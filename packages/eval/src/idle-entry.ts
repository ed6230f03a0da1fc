import { fileURLToPath } from "node:url";

/** Where `entries/idle-reward.ts` is built to. */
export const idleEntry = (): string =>
  fileURLToPath(new URL("../dist/idle-reward.js", import.meta.url));
