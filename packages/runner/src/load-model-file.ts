import { SiloError } from "@burn0/silo-core";
import { describeFailure, importCompiled } from "@burn0/silo-project/internal";
import type { PluginSpec } from "./rollout.js";

export type ModelFile = { default?: unknown };

/** The exports of the file that a plug-in takes its model from, if it has one. */
export async function loadModelFile(spec: PluginSpec): Promise<ModelFile | undefined> {
  const { modelFile, label } = spec;
  if (!modelFile) return undefined;
  const outer: { default?: ModelFile } = await importCompiled(modelFile).catch((cause: unknown) => {
    const message = `The model ${label} threw while loading: ${describeFailure(cause, modelFile)}`;
    throw new SiloError("model_load_failed", message, { cause });
  });
  // CommonJS that was compiled from an ES module has its exports one level down.
  return outer.default?.default ? outer.default : outer;
}
