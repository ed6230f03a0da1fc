import { SiloError } from "@burn0/silo-core";
import { listRunIds, readRun } from "@burn0/silo-runner";
import { matchId, runDirOf } from "@burn0/silo-runner/internal";
import { findEvalDir, findLabelled, listEvalIds } from "../store/find-evals.js";
import { readEval, readRows } from "../store/read-eval.js";
import type { EvalRecord } from "../store/eval-record.js";

/** One run, or the runs of an eval by task and then trial. */
export type RunSelection = {
  id: string;
  runs: { runId: string; taskId: string }[];
  /** The eval, when one was named. */
  record?: EvalRecord;
};

const stampOf = (id: string): string => id.slice(id.indexOf("_"));

function latestId(root: string, [runId]: string[], evalIds: string[]): string | undefined {
  const [evalId] = evalIds;
  if (runId === undefined || (evalId && stampOf(evalId) > stampOf(runId))) return evalId;
  const owner = readRun(runDirOf(root, runId)).record?.evalId;
  return owner !== undefined && evalIds.includes(owner) ? owner : runId;
}

function resolveId(root: string, wanted: string): string {
  if (typeof wanted !== "string") {
    throw new SiloError("invalid_option", 'Name a run or an eval by its id, a prefix or "latest".');
  }
  const labelled = findLabelled(root, wanted);
  if (labelled) return labelled;
  const evalIds = listEvalIds(root);
  if (wanted.startsWith("eval_")) return matchId(evalIds, wanted, "eval");
  const runIds = listRunIds(root);
  if (wanted === "latest") return latestId(root, runIds, evalIds) ?? matchId([], wanted, "run");
  const starts = (id: string): boolean =>
    id.startsWith(wanted) || stampOf(id).startsWith(`_${wanted}`);
  const [evalId, runId] = wanted === "" ? [] : [evalIds.find(starts), runIds.find(starts)];
  if (evalId && runId) {
    throw new SiloError(
      "ambiguous_id",
      `"${wanted}" could be ${evalId} or ${runId}. Give more of the id, from its start.`,
    );
  }
  return evalId ? matchId(evalIds, wanted, "eval") : matchId(runIds, wanted, "run");
}

/** Takes the id of a run or an eval, a unique prefix, a label, or "latest": whichever started last. */
export function selectRuns(root: string, wanted: string): RunSelection {
  const id = resolveId(root, wanted);
  if (id.startsWith("run_")) {
    const taskId = readRun(runDirOf(root, id)).record?.taskId ?? "";
    return { id, runs: [{ runId: id, taskId }] };
  }
  const evalDir = findEvalDir(root, id);
  const record = readEval(evalDir);
  const places = new Map(record.tasks.map((task, at) => [task.id, at]));
  const place = (taskId: string): number => places.get(taskId) ?? places.size;
  const runs = readRows(evalDir)
    .sort((x, y) => place(x.taskId) - place(y.taskId) || x.trial - y.trial)
    .map(({ runId, taskId }) => ({ runId, taskId }));
  return { id, runs, record };
}
