import { compileEnvironment, type EnvironmentFolder } from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import type { EnvironmentDescription } from "@burn0/silo-runner";
import type { ProjectContext } from "../project-context.js";

export type VerifierSummary = { id: string; taskId?: string; name: string };

/** What the environment registers. Its code runs in a child process, never in the caller's. */
export async function describe(
  context: ProjectContext,
  folder: EnvironmentFolder,
): Promise<EnvironmentDescription> {
  const { describeEnvironment } = await import("@burn0/silo-runner");
  return describeEnvironment(await compileEnvironment(folder), processContextOf(context));
}
