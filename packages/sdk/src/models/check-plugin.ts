import { checkPluginLoads, type PluginSpec } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";
import type { ModelOptions } from "./choose-model.js";
import { rolloutVariables } from "./hide-base-urls.js";

/**
 * A user or a judge is first needed after the agent has been paid for, so its file is tried
 * beforehand. On a queue, only the workers need have what the file needs.
 */
export async function checkPlugin(
  { root, cwd }: ProjectContext,
  role: "user" | "judge",
  spec: PluginSpec,
  options: ModelOptions,
): Promise<void> {
  const isBuiltIn = spec.options && !spec.modelFile;
  if (isBuiltIn || options.queue) return;
  await checkPluginLoads(role, spec, { cwd, env: rolloutVariables(root, options) });
}
