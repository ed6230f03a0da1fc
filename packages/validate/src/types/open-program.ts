import { existsSync } from "node:fs";
import { DEFAULT_TSCONFIG, type EnvironmentFolder, siloPaths } from "@burn0/silo-project";
import type { API, Diagnostic, Program } from "typescript/async";
import { runningTypes } from "../running-types.js";

export type OpenedProgram = {
  program: Program;
  configErrors: readonly Diagnostic[];
  /** Those of Silo's packages that tsc would not find, and that the running copy stands in for. */
  supplied: string[];
};

/** The program that `tsc -p .silo/tsconfig.json` builds. */
export async function openProgram(api: API, folder: EnvironmentFolder): Promise<OpenedProgram> {
  const { tsconfig } = siloPaths(folder.root);
  const { fileNames, options, projectReferences, errors } = existsSync(tsconfig)
    ? await api.parseConfigFile(tsconfig)
    : await api.parseJsonConfigFileContent(DEFAULT_TSCONFIG, { configFileName: tsconfig });

  const asTsc = await api.createModuleResolver(options);
  const supplied = [];
  for (const name of ["@burn0/silo", "@burn0/silo-core"]) {
    if (!(await asTsc.resolveModuleName(name, folder.dir)).resolvedModule) supplied.push(name);
  }
  const result = { resolvedFileName: runningTypes() };
  const entries = supplied.map((moduleName) => ({ moduleName, result }));
  const moduleResolver = await api.createModuleResolver(options, {
    moduleResolutions: { fallback: "resolve", entries },
  });
  const program = await api.createProgram(fileNames, options, {
    projectReferences,
    moduleResolver,
  });
  return { program, configErrors: errors, supplied };
}
