import { isSiloError, SiloError } from "@burn0/silo-core";
import {
  type EvalRecord,
  type EvalReport,
  type EvalRow,
  findEvalDir,
  isEvalRunning,
  listEvalIds,
  readEval,
  readRows,
  reportOf,
} from "@burn0/silo-eval";
import { evalDirOf } from "@burn0/silo-eval/internal";
import type { ProjectContext } from "../project-context.js";
import { wholeNumber } from "../rollouts/plan-rollouts.js";
import { type ReportFiles, writeReportFiles } from "./report-files.js";

export type StoredEval = EvalReport & {
  evalDir: string;
  status: "finished" | "running" | "interrupted";
};

export type ListEvalsOptions = { environment?: string; limit?: number };

export type EvalListing =
  | Omit<StoredEval, "tasks" | "failingChecks" | "endings" | "passHatK" | "passAtK">
  | { evalId: string; evalDir: string; status: "damaged"; problem: string };

function dirOf(root: string, id: string): string {
  if (typeof id === "string") return findEvalDir(root, id);
  throw new SiloError("invalid_option", 'Name the eval by its id, a prefix of it or "latest".');
}

function storedEval(evalDir: string, record: EvalRecord): StoredEval {
  // Asked first: an eval that ends meanwhile would otherwise look interrupted.
  const isRunning = isEvalRunning(evalDir);
  const report = reportOf(record, readRows(evalDir));
  const status = isRunning ? "running" : report.remaining > 0 ? "interrupted" : "finished";
  return { ...report, evalDir, status };
}

export async function getEval(
  { root, cwd }: ProjectContext,
  id: string,
  files: ReportFiles,
): Promise<StoredEval> {
  const evalDir = dirOf(root, id);
  const found = storedEval(evalDir, readEval(evalDir));
  await writeReportFiles(cwd, files, evalDir, found);
  return found;
}

export const evalRows = (root: string, id: string): EvalRow[] => readRows(dirOf(root, id));

export function listEvals(root: string, options: ListEvalsOptions): EvalListing[] {
  const { environment } = options;
  const limit = options.limit === undefined ? Infinity : wholeNumber("limit", options.limit);
  const found: EvalListing[] = [];
  for (const evalId of listEvalIds(root)) {
    if (found.length === limit) break;
    const evalDir = evalDirOf(root, evalId);
    try {
      const record = readEval(evalDir);
      if (environment !== undefined && record.environment !== environment) continue;
      const whole = storedEval(evalDir, record);
      const {
        tasks: _t,
        failingChecks: _f,
        endings: _e,
        passHatK: _h,
        passAtK: _a,
        ...rest
      } = whole;
      found.push(rest);
    } catch (error) {
      if (!isSiloError(error)) throw error;
      if (environment !== undefined) continue;
      found.push({ evalId, evalDir, status: "damaged", problem: error.message });
    }
  }
  return found;
}
