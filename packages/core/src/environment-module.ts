import type { Tool } from "./contracts.js";
import type { SiloVerifier } from "./verifiers/verifier.js";

/** What an environment's entry point exports. */
// oxlint-disable-next-line typescript/no-explicit-any -- a bare `EnvironmentModule` has any state
export type EnvironmentModule<State = any> = {
  createState(): State;
  bindTools(state: State): Tool[];
  verifiers: readonly SiloVerifier<State>[];
  /** Lists of what `defineRule`, `defineFamily` and `defineInjection` made. Anything else is left alone. */
  rules?: unknown;
  families?: unknown;
  injections?: unknown;
};
