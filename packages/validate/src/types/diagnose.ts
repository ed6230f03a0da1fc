import type { Diagnostic, Program } from "typescript/async";

/**
 * The diagnostics in tsc's own stages, where one that finds something ends the check: what follows
 * from a syntax error or a bad option is noise.
 */
export async function diagnose(
  program: Program,
  concernsUs: (diagnostic: Diagnostic) => boolean,
): Promise<Diagnostic[]> {
  const { declaration, composite } = program.getCompilerOptions();
  const stages = [
    () => program.getSyntacticDiagnostics(),
    async () => [
      ...(await program.getProgramDiagnostics()),
      ...(await program.getGlobalDiagnostics()),
    ],
    () => program.getSemanticDiagnostics(),
    async () => (declaration || composite ? program.getDeclarationDiagnostics() : []),
  ];
  for (const stage of stages) {
    const found = (await stage()).filter(concernsUs);
    if (found.length > 0) return found;
  }
  return [];
}
