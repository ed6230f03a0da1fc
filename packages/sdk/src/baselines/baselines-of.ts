import { type OptionsOf, readOptions } from "@burn0/silo-core/internal";
import type {
  BaselineCheckReport,
  BaselineJob,
  BaselineRecordReport,
} from "@burn0/silo-eval/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import { BASELINE_CHECK_OPTIONS, type BASELINE_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";
import type { RolloutOptions } from "../rollouts/plan-rollouts.js";

export type BaselineOptions = RolloutOptions & OptionsOf<typeof BASELINE_OPTIONS>;
export type BaselineCheckOptions = RolloutOptions & OptionsOf<typeof BASELINE_CHECK_OPTIONS>;

export type Baselines = {
  /** Runs each task once, and keeps what happened in a file meant for git. */
  record(options?: BaselineOptions): Promise<BaselineRecordReport>;
  /** Runs each task again. A difference is a result, not an exception. */
  check(options?: BaselineCheckOptions): Promise<BaselineCheckReport>;
};

export function baselinesOf(context: ProjectContext, folder: EnvironmentFolder): Baselines {
  const load = () => import("@burn0/silo-eval/internal");
  async function jobOf(options: BaselineCheckOptions = {}): Promise<BaselineJob> {
    const settings = readOptions(BASELINE_CHECK_OPTIONS, options);
    const { planRollouts } = await import("../rollouts/plan-rollouts.js");
    const { finderOf } = await import("../tasks/finder-of.js");
    const plan: BaselineJob["plan"] = (tasks) => planRollouts(context, folder, tasks, settings);
    return { ...settings, root: context.root, folder, finder: finderOf(context, folder), plan };
  }
  return {
    record: async (options) => (await load()).recordBaseline(await jobOf(options)),
    check: async (options) => (await load()).checkBaseline(await jobOf(options)),
  };
}
