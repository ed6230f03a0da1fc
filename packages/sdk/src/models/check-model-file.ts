import { checkPluginLoads, type PluginSpec } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";
import type { ModelOptions } from "./choose-model.js";
import { rolloutVariables } from "./hide-base-urls.js";

/**
 * A user or a judge is first needed after the agent has been paid for, so its model file is tried
 * beforehand. On a queue, only the workers need have what the file needs.
 */
export async function checkModelFile(
  { root, cwd }: ProjectContext,
  spec: PluginSpec,
  options: ModelOptions,
): Promise<void> {
  if (!spec.modelFile || options.queue) return;
  await checkPluginLoads(spec, { cwd, env: rolloutVariables(root, options) });
}
