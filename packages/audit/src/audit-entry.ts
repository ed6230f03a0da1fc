import { fileURLToPath } from "node:url";

/** Where `entries/audit-probes.ts` is built to. */
export const auditEntry = (): string =>
  fileURLToPath(new URL("../dist/audit-probes.js", import.meta.url));
