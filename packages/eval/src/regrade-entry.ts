import { fileURLToPath } from "node:url";

/** Where `entries/regrade-job.ts` is built to. Only a file directly in `src/` can find it. */
export const regradeEntry = (): string =>
  fileURLToPath(new URL("../dist/regrade-job.js", import.meta.url));
