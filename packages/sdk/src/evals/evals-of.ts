import type { EvalRow } from "@burn0/silo-eval";
import type {
  EvalListing,
  ListEvalsOptions,
  ReportFiles,
  StoredEval,
} from "@burn0/silo-eval/internal";
import type { ProjectContext } from "../project-context.js";

/** The stored evals of a project. An `id` may be a unique prefix, a label, or "latest". */
export type Evals = {
  /** Newest first. */
  list(options?: ListEvalsOptions): Promise<EvalListing[]>;
  /** The report so far, finished or not. It is also written to any `files` that are named. */
  get(id: string, files?: ReportFiles): Promise<StoredEval>;
  /** One small row for each rollout, with the id of its run. */
  rows(id: string): Promise<EvalRow[]>;
};

export function evalsOf(context: ProjectContext): Evals {
  const { root } = context;
  const load = () => import("@burn0/silo-eval/internal");
  return {
    list: async (options = {}) => (await load()).listEvals(root, options),
    get: async (id, files = {}) => (await load()).getEval(context, id, files),
    rows: async (id) => (await load()).evalRows(root, id),
  };
}
