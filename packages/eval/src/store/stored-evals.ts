import { isSiloError } from "@burn0/silo-core";
import { checkedWholeNumber, refuseOption } from "@burn0/silo-core/internal";
import { readBudget } from "../budget/budget.js";
import type { EvalReport } from "../report/eval-report.js";
import { type ReportFiles, writeReportFiles } from "../report/report-files.js";
import { reportOf } from "../report/report-of.js";
import type { EvalRecord, EvalRow } from "./eval-record.js";
import { evalDirOf, findEvalDir, listEvalIds } from "./find-evals.js";
import { isEvalRunning } from "./lock.js";
import { readEval, readRows } from "./read-eval.js";

export type StoredEval = EvalReport & {
  evalDir: string;
  status: "finished" | "running" | "interrupted";
};

export type ListEvalsOptions = { environment?: string; limit?: number };

const DETAILS = [
  "tasks",
  "failingChecks",
  "failingLabels",
  "endings",
  "passHatK",
  "passAtK",
] as const;

export type EvalListing =
  | Omit<StoredEval, (typeof DETAILS)[number]>
  | { evalId: string; evalDir: string; status: "damaged"; problem: string };

function dirOf(root: string, id: string): string {
  if (typeof id === "string") return findEvalDir(root, id);
  refuseOption('Name the eval by its id, a prefix of it, its label or "latest".');
}

function storedEval(evalDir: string, record: EvalRecord): StoredEval {
  // Asked first: an eval that ends meanwhile would otherwise look interrupted.
  const isRunning = isEvalRunning(evalDir);
  const report = reportOf(record, readRows(evalDir));
  const status = isRunning ? "running" : report.remaining > 0 ? "interrupted" : "finished";
  return { ...report, budget: readBudget(record, evalDir), evalDir, status };
}

export async function getEval(
  { root, cwd }: { root: string; cwd: string },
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
  const { environment, limit } = options;
  if (limit !== undefined) checkedWholeNumber("limit", limit);
  const found: EvalListing[] = [];
  for (const evalId of listEvalIds(root)) {
    if (found.length === limit) break;
    const evalDir = evalDirOf(root, evalId);
    try {
      const record = readEval(evalDir);
      if (environment !== undefined && record.environment !== environment) continue;
      const listing = storedEval(evalDir, record);
      for (const name of DETAILS) delete listing[name];
      found.push(listing);
    } catch (error) {
      if (!isSiloError(error)) throw error;
      if (environment !== undefined) continue;
      found.push({ evalId, evalDir, status: "damaged", problem: error.message });
    }
  }
  return found;
}
