import { existsSync } from "node:fs";
import { DEFAULT_TSCONFIG, type EnvironmentFolder, siloPaths } from "@burn0/silo-project";
import type { API, Diagnostic, Program } from "typescript/async";
import { runningTypes } from "../running-types.js";

type OpenedProgram = {
  program: Program;
  /** From reading the tsconfig. */
  configErrors: readonly Diagnostic[];
  /** From acting on it, such as two options that conflict. */
  optionErrors: readonly Diagnostic[];
  /** Those of Silo's packages that tsc would not find, and that the running copy stands in for. */
  supplied: string[];
};

/** A program made from options has no tsconfig to point into. One opened from the file has. */
async function placedErrors(
  api: API,
  tsconfig: string,
): Promise<readonly Diagnostic[] | undefined> {
  const snapshot = await api.createSnapshot({ openProjects: [tsconfig] });
  return snapshot.getConfiguredProject(tsconfig)?.program.getProgramDiagnostics();
}

/** The program that `tsc -p .silo/tsconfig.json` builds. */
export async function openProgram(api: API, folder: EnvironmentFolder): Promise<OpenedProgram> {
  const { tsconfig } = siloPaths(folder.root);
  const onDisk = existsSync(tsconfig);
  const { fileNames, options, projectReferences, errors } = onDisk
    ? await api.parseConfigFile(tsconfig)
    : await api.parseJsonConfigFileContent(DEFAULT_TSCONFIG, { configFileName: tsconfig });
  // parseConfigFile recovers from a syntax error without reporting it.
  const syntaxError = onDisk ? (await api.readConfigFile(tsconfig)).error : undefined;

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

  const unplaced = await program.getProgramDiagnostics();
  const placed = onDisk && unplaced.length > 0 ? await placedErrors(api, tsconfig) : undefined;
  return {
    program,
    configErrors: syntaxError ? [syntaxError, ...errors] : errors,
    optionErrors: placed?.length ? placed : unplaced,
    supplied,
  };
}

/**
 * The diagnostics in tsc's own stages, where one that finds something ends the check: what follows
 * from a syntax error or a bad option is noise. Types are checked in `files`, or else in all.
 */
export async function diagnose(
  { program, configErrors, optionErrors }: OpenedProgram,
  concernsUs: (diagnostic: Diagnostic) => boolean,
  files?: readonly string[],
): Promise<Diagnostic[]> {
  const { declaration, composite } = program.getCompilerOptions();
  const stages = [
    () => program.getSyntacticDiagnostics(),
    async () => optionErrors,
    () => program.getGlobalDiagnostics(),
    () => program.getSemanticDiagnostics(files),
    async () => (declaration || composite ? program.getDeclarationDiagnostics() : []),
  ];
  const always = configErrors.filter(concernsUs);
  for (const stage of stages) {
    const found = (await stage()).filter(concernsUs);
    if (found.length > 0) return [...always, ...found];
  }
  return always;
}
