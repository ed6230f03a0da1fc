import { isSiloError, SiloError } from "@burn0/silo-core";
import { baselineDifferences } from "./baseline-entry.js";
import { type Baseline, baselinePath, readBaseline, writeBaseline } from "./baseline-file.js";
import { pickedTasks, todaysTasks } from "./baseline-tasks.js";
import { type BaselineJob, type BaselineReport, runEntries } from "./run-entries.js";

export type BaselineRecordReport = BaselineReport & {
  /** False when a rollout errored. Its task keeps the entry that it had, if any. */
  ok: boolean;
  tasks: {
    taskId: string;
    runId: string;
    status: "new" | "changed" | "same";
    passed: boolean;
    reward: number;
    /** The rules that were broken, if any. */
    violations?: string[];
  }[];
  /** Tasks that no longer exist, and whose entries were dropped. */
  removed: string[];
};

/** Recording every task is the way out of a merge conflict, so it may replace a broken file. */
function readPrevious(file: string, isWhole: boolean): Baseline | undefined {
  try {
    return readBaseline(file);
  } catch (error) {
    const isBroken =
      isSiloError(error) && ["invalid_json", "baseline_invalid"].includes(error.code);
    if (isWhole && isBroken) return undefined;
    throw error;
  }
}

export async function recordBaseline(job: BaselineJob): Promise<BaselineRecordReport> {
  const { folder } = job;
  const file = baselinePath(job.root, folder.name, job.name);
  const picked = await pickedTasks(job);
  const isWhole = picked.length === 0;
  const today = await todaysTasks(job, readPrevious(file, isWhole));
  const all = [...today.values()];
  if (isWhole && all.length === 0) {
    throw new SiloError("task_not_found", `Environment "${folder.name}" has no tasks to record.`);
  }
  const { entries, errored } = await runEntries(job, isWhole ? all : picked);

  // Read again, since another task may have been recorded while these ran.
  const previous = readPrevious(file, isWhole);
  const kept = new Map(previous?.tasks);
  const tasks = entries.map(({ taskId, runId, entry }) => {
    const old = kept.get(taskId);
    kept.set(taskId, entry);
    const status = !old ? "new" : baselineDifferences(old, entry).length > 0 ? "changed" : "same";
    const { passed, reward, violations } = entry;
    return { taskId, runId, status, passed, reward, ...(violations && { violations }) } as const;
  });
  const ids = [...today.keys()];
  const removed =
    isWhole && tasks.length > 0 ? [...kept.keys()].filter((id) => !ids.includes(id)) : [];
  for (const id of removed) kept.delete(id);
  const leftOut = isWhole
    ? []
    : (previous?.leftOut ?? ids).filter((id) => !picked.some(({ task }) => task.id === id));
  if (tasks.length > 0) writeBaseline(file, { leftOut, tasks: kept });
  return { ok: errored.length === 0, environment: folder.name, file, tasks, removed, errored };
}
