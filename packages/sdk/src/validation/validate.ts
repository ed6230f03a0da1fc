import type { ValidationReport } from "@burn0/silo-core";
import { callIsolated } from "@burn0/silo-runner";
import { validateEnvironment } from "@burn0/silo-validate";
import type { ProjectContext } from "../project-context.js";

export function validate({ root }: ProjectContext, name: string): Promise<ValidationReport> {
  return validateEnvironment({ root, name, probe: callIsolated });
}
