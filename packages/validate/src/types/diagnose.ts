import type { Diagnostic } from "typescript/async";
import type { OpenedProgram } from "./open-program.js";

/**
 * The diagnostics in tsc's own stages, where one that finds something ends the check: what follows
 * from a syntax error or a bad option is noise.
 */
export async function diagnose(
  { program, configErrors, optionErrors }: OpenedProgram,
  concernsUs: (diagnostic: Diagnostic) => boolean,
): Promise<Diagnostic[]> {
  const { declaration, composite } = program.getCompilerOptions();
  const stages = [
    () => program.getSyntacticDiagnostics(),
    async () => optionErrors,
    () => program.getGlobalDiagnostics(),
    () => program.getSemanticDiagnostics(),
    async () => (declaration || composite ? program.getDeclarationDiagnostics() : []),
  ];
  const always = configErrors.filter(concernsUs);
  for (const stage of stages) {
    const found = (await stage()).filter(concernsUs);
    if (found.length > 0) return [...always, ...found];
  }
  return always;
}
