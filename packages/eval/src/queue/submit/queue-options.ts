// Apart from the submitter, so that the public types lead to no optional package.
import type { RolloutPlan } from "@burn0/silo-runner";
import type { QueueAddress } from "../address.js";

export type QueueOptions = {
  address: QueueAddress;
  /** Silo's, which every worker must have too. */
  version: string;
  /** How many rollouts may be in Redis. The default is twice what the workers can run at once. */
  concurrency?: number;
  /** With a budget, the default leaves none waiting: a worker would start it before it is told. */
  hasBudget?: boolean;
  onNotice: (text: string) => void;
};

export type QueuedEval = {
  root: string;
  evalId: string;
  plans: readonly RolloutPlan[];
  resumed: boolean;
};
