import type { SiloVerifier } from "@burn0/silo";
import type { State } from "../state.js";

// Each task names one of these. `silo verifier add <id> --task <task>` writes one and lists it.
export const verifiers: SiloVerifier<State>[] = [];
