import { SiloError } from "@burn0/silo-core";
import { didYouMean, refuseOption } from "@burn0/silo-core/internal";
import {
  BASELINE_FIELDS,
  type BaselineDifference,
  baselineDifferences,
  type BaselineEntry,
  type BaselineField,
} from "./baseline-entry.js";
import { baselinePath, readBaseline } from "./baseline-file.js";
import { pickedTasks, todaysTasks } from "./baseline-tasks.js";
import { type BaselineJob, type BaselineReport, runEntries } from "./run-entries.js";

export type BaselineCheckReport = BaselineReport & {
  ok: boolean;
  tasks: {
    taskId: string;
    runId: string;
    status: "same" | "changed";
    differences: BaselineDifference[];
  }[];
  /** Tasks that the baseline does not know, and tasks in it that no longer exist. */
  newTasks: string[];
  missingTasks: string[];
  /** Tasks that were not picked when the baseline was recorded. They fail nothing. */
  leftOut: string[];
  warnings: string[];
};

function ignoredFields(names: readonly string[] = []): BaselineField[] {
  if (BASELINE_FIELDS.every((field) => names.includes(field))) {
    refuseOption("With every field ignored, there is nothing to check.");
  }
  return names.map((name) => {
    const field = BASELINE_FIELDS.find((each) => each === name);
    if (field) return field;
    refuseOption(
      `Cannot ignore "${name}". The fields are ${BASELINE_FIELDS.join(", ")}.${didYouMean(name, BASELINE_FIELDS)}`,
    );
  });
}

export async function checkBaseline(job: BaselineJob): Promise<BaselineCheckReport> {
  const { folder } = job;
  const ignored = ignoredFields(job.ignore);
  const file = baselinePath(job.root, folder.name, job.name);
  const baseline = readBaseline(file);
  if (!baseline) {
    throw new SiloError(
      "baseline_not_found",
      `There is no baseline at ${file}. Make one with "silo baseline record".`,
    );
  }
  const today = await todaysTasks(job, baseline);
  // A recorded task that is gone can still be named, and is reported as missing.
  const gone = [...new Set(job.tasks)].filter((id) => baseline.tasks.has(id) && !today.has(id));
  const chosen = await pickedTasks({
    ...job,
    tasks: job.tasks?.filter((id) => !gone.includes(id)),
  });
  for (const each of chosen) today.set(each.task.id, each);
  const picked = [...chosen.map(({ task }) => task.id), ...gone];
  const ids =
    picked.length > 0 ? picked : [...new Set([...today.keys(), ...baseline.tasks.keys()])];
  const unrecorded = ids.filter((id) => !baseline.tasks.has(id));
  const leftOut = picked.length > 0 ? [] : unrecorded.filter((id) => baseline.leftOut.includes(id));
  const newTasks = unrecorded.filter((id) => !leftOut.includes(id));
  const missingTasks = ids.filter((id) => !today.has(id));

  const toRun = ids.filter((id) => baseline.tasks.has(id)).flatMap((id) => today.get(id) ?? []);
  const { entries, errored } = await runEntries(job, toRun);
  const warnings = new Set<string>();
  const tasks = entries.map(({ taskId, runId, entry }) => {
    const recorded = baseline.tasks.get(taskId) as BaselineEntry;
    if (recorded.agent !== entry.agent) {
      warnings.add(
        `The baseline was recorded with ${recorded.agent}, and checked with ${entry.agent}.`,
      );
    }
    for (const rule of entry.violations ?? []) {
      if (!recorded.violations?.includes(rule)) continue;
      warnings.add(`${taskId} breaks the rule ${rule}, as it did when it was recorded.`);
    }
    const differences = baselineDifferences(recorded, entry, ignored);
    const status = differences.length > 0 ? "changed" : "same";
    return { taskId, runId, status, differences } as const;
  });
  const ok =
    tasks.every((task) => task.status === "same") &&
    newTasks.length + missingTasks.length + errored.length === 0;
  const found = { tasks, newTasks, missingTasks, leftOut, errored, warnings: [...warnings] };
  return { ok, environment: folder.name, file, ...found };
}
