import type { ToolDefinition } from "@burn0/silo-core";
import { compileEnvironment, type EnvironmentFolder } from "@burn0/silo-project";

export type VerifierSummary = { id: string; taskId: string; name: string };

/** What the environment registers. Its code runs in a child process, never in the caller's. */
export async function describe(
  folder: EnvironmentFolder,
): Promise<{ tools: ToolDefinition[]; verifiers: VerifierSummary[] }> {
  const { describeEnvironment } = await import("@burn0/silo-runner");
  return describeEnvironment(await compileEnvironment(folder));
}
