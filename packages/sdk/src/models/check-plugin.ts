import { canImportPlugin, checkPluginLoads, type PluginSpec } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";
import type { ModelOptions } from "./choose-model.js";
import { rolloutVariables } from "./hide-base-urls.js";

/**
 * A user or a judge is first needed after the agent has been paid for, so its file is tried
 * beforehand. On a queue, a file that throws here is let through: the workers may have the package
 * or the key that it needs.
 */
export async function checkPlugin(
  { root, cwd }: ProjectContext,
  role: "user" | "judge",
  spec: PluginSpec,
  options: ModelOptions,
): Promise<void> {
  const isBuiltIn = spec.options && !spec.modelFile;
  if (isBuiltIn) return;
  const context = { cwd, env: rolloutVariables(root, options) };
  if (options.queue && !(await canImportPlugin(spec, context))) return;
  await checkPluginLoads(role, spec, context);
}
