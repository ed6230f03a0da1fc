import type { EnvironmentFolder } from "@burn0/silo-project";
import type { ProjectContext } from "../project-context.js";
import type { BaselineCheckOptions, BaselineCheckReport } from "./check-baseline.js";
import type { BaselineRecordReport } from "./record-baseline.js";
import type { BaselineOptions } from "./run-entries.js";

export type Baselines = {
  /** Runs each task once, and keeps what happened in a file meant for git. */
  record(options?: BaselineOptions): Promise<BaselineRecordReport>;
  /** Runs each task again. A difference is a result, not an exception. */
  check(options?: BaselineCheckOptions): Promise<BaselineCheckReport>;
};

export function baselinesOf(context: ProjectContext, folder: EnvironmentFolder): Baselines {
  return {
    record: async (options = {}) =>
      (await import("./record-baseline.js")).recordBaseline(context, folder, options),
    check: async (options = {}) =>
      (await import("./check-baseline.js")).checkBaseline(context, folder, options),
  };
}
