import type { JsonObject } from "@burn0/silo-core";
import type { PruneOptions, PruneReport } from "@burn0/silo-eval";
import type { ReplayReport } from "@burn0/silo-runner";
import type { ProjectContext } from "../project-context.js";
import type { RunDetails } from "./get-run.js";
import type { ListRunsOptions, RunListing } from "./list-runs.js";
import type { TimelineEntry } from "./timeline.js";

/** The stored runs of a project. An `id` may be a unique prefix, or "latest". */
export type Runs = {
  /** Newest first. Reading stops at `limit`. */
  list(options?: ListRunsOptions): Promise<RunListing[]>;
  /** How many are stored. It opens none of them. */
  count(): Promise<number>;
  /** All that can be read of a run. What cannot be is in `problems`, and is no exception. */
  get(id: string): Promise<RunDetails>;
  /** What happened, in order, with each call's result and the fields that it changed. */
  timeline(id: string): Promise<TimelineEntry[]>;
  /** The world after `step` calls: 0 is the seed, and the default is the end. */
  worldAt(id: string, step?: number): Promise<JsonObject>;
  /** Makes the recorded calls again on today's environment, and stores nothing. */
  replay(id: string): Promise<ReplayReport>;
  /** Removes old evals and runs, but nothing that a kept eval, an audit or a live run needs. */
  prune(options: PruneOptions): Promise<PruneReport>;
};

export function runsOf({ root, cwd }: ProjectContext): Runs {
  return {
    list: async (options = {}) => (await import("./list-runs.js")).listRuns(root, options),
    count: async () => (await import("@burn0/silo-runner")).listRunIds(root).length,
    get: async (id) => (await import("./get-run.js")).getRun(root, id),
    timeline: async (id) => (await import("./timeline.js")).timeline(root, id),
    worldAt: async (id, step) => (await import("./rebuild-world.js")).rebuildWorld(root, id, step),
    replay: async (id) => (await import("./replay.js")).replay({ root, cwd }, id),
    prune: async (options) =>
      (await import("@burn0/silo-eval/internal")).checkAndPrune(root, options),
  };
}
