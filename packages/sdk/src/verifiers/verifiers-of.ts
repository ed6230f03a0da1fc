import type { EnvironmentFolder } from "@burn0/silo-project";
import type { NewVerifier, Scaffolded } from "@burn0/silo-templates";
import { describe, type VerifierSummary } from "../environments/describe.js";
import type { ProjectContext } from "../project-context.js";
import type { DraftedVerifier } from "./from-solution.js";

export type Verifiers = {
  list(): Promise<VerifierSummary[]>;
  /** Writes a stub and registers it. */
  scaffold(verifier: NewVerifier): Promise<Scaffolded>;
  /** Writes a verifier that asks for what the task's solution does, and makes it the task's. */
  fromSolution(verifier: NewVerifier): Promise<DraftedVerifier>;
};

export function verifiersOf(context: ProjectContext, folder: EnvironmentFolder): Verifiers {
  return {
    list: async () => (await describe(context, folder)).verifiers,
    fromSolution: async (verifier) =>
      (await import("./from-solution.js")).verifierFromSolution(context, folder, verifier),
    scaffold: async (verifier) =>
      (await import("@burn0/silo-templates")).scaffoldVerifier(folder, verifier),
  };
}
