import { fileURLToPath } from "node:url";

/** The module that has a model play a task's brief. */
export const modelUserEntry = (): string =>
  fileURLToPath(new URL("../dist/model-user.js", import.meta.url));
