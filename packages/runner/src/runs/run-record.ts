import type { SiloTask, Usage } from "@burn0/silo-core";
import type { InjectionRecord } from "@burn0/silo-core/internal";
import type { RunConfig } from "../rollout.js";

/** The newest that can be read. Only a run with a seed patch or world events is written as 2. */
export const RUN_FORMAT_VERSION = 2;

/** Only a run whose task has a world of its own has this file. */
export const SEED_PATCH_FILE = "seed-patch.json";

export const RUN_FILES = {
  record: "run.json",
  trace: "trace.jsonl",
  stateDiff: "state-diff.json",
  statePatch: "state-patch.json",
  result: "result.json",
} as const;

/** The content of `run.json`. The fields from `finishedAt` on are added when the run ends. */
export type RunRecord = {
  formatVersion: number;
  runId: string;
  environment: string;
  taskId: string;
  /** The family that the task is a variant of. */
  family?: string;
  /** The text that was planted in its seed. */
  injection?: InjectionRecord;
  trial: number;
  evalId?: string;
  task: SiloTask;
  verifier: { id: string; name: string };
  agent: string;
  config: RunConfig;
  environmentHash: string;
  agentHash: string;
  /** The module or model that played the task's user. */
  user?: { label: string; hash: string };
  judge?: { label: string; hash: string };
  /** The tools that came from skills. A replay does not call them. */
  skillTools?: string[];
  /** These two name files in `.silo/snapshots/`. */
  seedHash: string;
  briefingHash: string;
  /** Of `seed-patch.json`, which turns the shared seed into this run's. */
  seedPatchHash?: string;
  /** The process that writes the run, by which a live run is told from an abandoned one. */
  pid: number;
  /** Tells that process from a later one with the same pid, where the system can. */
  processStart?: string;
  reruns: string[];
  startedAt: string;
  finishedAt?: string;
  durationMs?: number;
  usage?: Usage;
  userUsage?: Usage;
  judgeUsage?: Usage;
  warnings?: string[];
};
