import type { SiloTask } from "../contracts.js";
import type { SiloVerifier } from "../verifiers/verifier.js";
import type { WorldEvent } from "../families/family.js";
import type { TaskSeed } from "./task-seed.js";
import type { Planted } from "../injections/planted.js";

/** A task with all that is its own. It never changes, so many episodes can share one. */
export type TaskSetup = {
  task: SiloTask;
  seed: TaskSeed;
  verifier: SiloVerifier;
  events: readonly WorldEvent[];
  maxToolCalls?: number;
  /** The text that is planted in `seed`. */
  injection?: Planted;
};
