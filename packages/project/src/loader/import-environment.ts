import { type EnvironmentModule, SiloError } from "@burn0/silo-core";
import type { CompiledEnvironment } from "./compile-environment.js";
import { describeFailure } from "./describe-failure.js";
import { importCompiled, type ImportOptions } from "./import-compiled.js";

function verifierProblem(verifier: unknown, index: number): string | undefined {
  const { id, taskId, check } = (verifier ?? {}) as Record<string, unknown>;
  if (typeof id !== "string" || typeof check !== "function") {
    return `exports verifiers[${index}], which needs an id and a check function`;
  }
  if (taskId === undefined || typeof taskId === "string") return undefined;
  return `exports verifiers[${index}], whose taskId must be text, or be left out`;
}

function exportsProblem(exports: Record<string, unknown>): string | undefined {
  const { createState, bindTools, verifiers } = exports;
  if (typeof createState !== "function") return "must export a function createState()";
  if (typeof bindTools !== "function") return "must export a function bindTools(state)";
  if (!Array.isArray(verifiers)) return "must export an array named verifiers";
  return Array.from(verifiers, verifierProblem).find((problem) => problem !== undefined);
}

/** Runs a compiled environment's top level, and checks that it exports what Silo needs. */
export async function importEnvironment(
  { name, module }: CompiledEnvironment,
  options?: ImportOptions,
): Promise<EnvironmentModule> {
  const exports = await importCompiled(module, options).catch((cause: unknown) => {
    const message = `Environment "${name}" threw while loading: ${describeFailure(cause, module)}`;
    throw new SiloError("environment_load_failed", message, { cause });
  });
  const problem = exportsProblem(exports);
  if (problem !== undefined) {
    const message = `Environment "${name}" cannot be used: ${module.entry} ${problem}.`;
    throw new SiloError("environment_load_failed", message);
  }
  return exports as EnvironmentModule;
}
