import type { PatchOperation } from "@burn0/silo-core";
import { compileEnvironment, type EnvironmentFolder } from "@burn0/silo-project";

export type ToolCallReport = {
  output: unknown;
  isError: boolean;
  /** What the call changed in its copy of the world. */
  patch: PatchOperation[];
  /** Present when the tool crashed. */
  stack?: string;
};

export async function callTool(
  folder: EnvironmentFolder,
  name: string,
  input: unknown,
): Promise<ToolCallReport> {
  const { callToolOnce } = await import("@burn0/silo-runner");
  return callToolOnce(await compileEnvironment(folder), name, input);
}
