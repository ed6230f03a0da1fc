import type { ValidationReport } from "@burn0/silo-core";
import type { ProjectContext } from "../project-context.js";

export async function validate({ root }: ProjectContext, name: string): Promise<ValidationReport> {
  const { callIsolated } = await import("@burn0/silo-runner");
  const { validateEnvironment } = await import("@burn0/silo-validate");
  return validateEnvironment({ root, name, probe: callIsolated });
}
