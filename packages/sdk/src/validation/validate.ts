import type { ValidationReport } from "@burn0/silo-core";
import { processContextOf } from "@burn0/silo-project/internal";
import { callInChild } from "@burn0/silo-runner/internal";
import { validateEnvironment } from "@burn0/silo-validate";
import type { ProjectContext } from "../project-context.js";

export function validate(project: ProjectContext, name: string): Promise<ValidationReport> {
  const { root } = project;
  const context = processContextOf(project);
  return validateEnvironment({ root, name, probe: (call) => callInChild({ ...call, ...context }) });
}
