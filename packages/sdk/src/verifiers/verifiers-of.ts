import type { EnvironmentFolder } from "@burn0/silo-project";
import type { NewVerifier, Scaffolded } from "@burn0/silo-templates";
import { describe, type VerifierSummary } from "../environments/describe.js";
import type { ProjectContext } from "../project-context.js";

export type Verifiers = {
  list(): Promise<VerifierSummary[]>;
  /** Writes a stub and registers it. */
  scaffold(verifier: NewVerifier): Promise<Scaffolded>;
};

export function verifiersOf(context: ProjectContext, folder: EnvironmentFolder): Verifiers {
  return {
    list: async () => (await describe(context, folder)).verifiers,
    scaffold: async (verifier) =>
      (await import("@burn0/silo-templates")).scaffoldVerifier(folder, verifier),
  };
}
