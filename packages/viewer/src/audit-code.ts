import type { RunLine } from "./views/shapes.js";

/** The code of the finding that a run was made to show, if the audit made it. */
export const auditCodeOf = ({ agent }: Pick<RunLine, "agent">): string | undefined =>
  agent?.startsWith("audit: ") ? agent.slice("audit: ".length) : undefined;
