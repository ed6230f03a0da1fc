import {
  checkedWholeNumber,
  DEFAULT_MAX_TOOL_CALLS,
  parseVariantId,
  unmadeTask,
} from "@burn0/silo-core/internal";
import { type AuditReport, runAudit } from "@burn0/silo-audit";
import { selectTasks } from "@burn0/silo-eval/internal";
import { type EnvironmentFolder, listTasks } from "@burn0/silo-project";
import type { ProjectContext } from "../project-context.js";
import { type ChosenTask, taskPlanner } from "@burn0/silo-runner/internal";
import { addressesEntry } from "@burn0/silo-server/internal";
import { chooseJudge, type JudgeOptions } from "../judges/choose-judge.js";
import { finderOf } from "../tasks/finder-of.js";
import { compileAgents } from "./compile-agents.js";
import { familiesWithAgents } from "./families-with-agents.js";

export type { AuditFinding, AuditReport, TaskAudit } from "@burn0/silo-audit";

export type AuditOptions = JudgeOptions & {
  /** The id of a task, family or variant, or several. The default is every fixed task, and what was written for single variants. */
  task?: string | readonly string[];
  /** A count, such as 200 for 0 to 199, or a range, such as "900-919", of each family. */
  variants?: string | number;
  /** Decides which wrong values and records are tried. The default is 1. */
  seed?: number;
  /** For each solution. */
  maxToolCalls?: number;
  /** For each solution and each probe. The default is 10,000. */
  timeoutMs?: number;
  signal?: AbortSignal;
};

export async function auditEnvironment(
  context: ProjectContext,
  folder: EnvironmentFolder,
  options: AuditOptions,
): Promise<AuditReport> {
  const settings = {
    seed: checkedWholeNumber("seed", options.seed ?? 1, 0),
    maxToolCalls: checkedWholeNumber(
      "maxToolCalls",
      options.maxToolCalls ?? DEFAULT_MAX_TOOL_CALLS,
      0,
    ),
    timeoutMs: checkedWholeNumber("timeoutMs", options.timeoutMs ?? 10_000),
  };
  const judge = await chooseJudge(context, options);
  const ids = [options.task ?? []].flat();
  const { variants } = options;
  const listed = listTasks(folder);
  const taskIds = listed.map(({ id }) => id);
  const finder = finderOf(context, folder);
  const chosen =
    ids.length === 0 && variants === undefined
      ? [
          ...listed.map((task): ChosenTask => ({ task })),
          ...(await familiesWithAgents(folder, finder, taskIds)),
        ]
      : await selectTasks(folder, finder, { tasks: ids, variants });
  const { environment, planTask } = await taskPlanner(folder);
  const agents = await compileAgents(
    folder,
    taskIds,
    chosen.flatMap(({ family }) => family?.id ?? []),
  );
  const chosenIds = new Set(chosen.map(({ task }) => task.id));
  const tasks = await Promise.all(
    listed.map(async (task) => {
      const selected = chosenIds.has(task.id);
      // A task that was not asked for must not stop the audit with its broken user.
      const plan = await (selected ? planTask(task) : planTask(task).catch(() => undefined));
      return { task, selected, user: plan?.user, ...agents.get(task.id) };
    }),
  );
  const families: NonNullable<AuditRequest["families"]> = [];
  for (const { task, family, variants: range } of chosen) {
    if (!family) continue;
    const number = parseVariantId(task.id)?.number ?? 0;
    // A whole family has all that was written for it, in the range or not.
    const others = [...agents].flatMap(([id, { others: written = [] }]) => {
      const variant = parseVariantId(id);
      const isMeant = variant?.family === family.id && (range !== undefined || id === task.id);
      return isMeant ? { number: variant.number, agents: written } : [];
    });
    families.push({
      plan: await planTask(unmadeTask(family), family),
      variants: range ?? { from: number, to: number },
      maxToolCalls: options.maxToolCalls ?? family.maxToolCalls ?? DEFAULT_MAX_TOOL_CALLS,
      others,
      stuck: [],
    });
  }
  return runAudit(
    { ...context, environment, addresses: addressesEntry(), tasks, families, judge, ...settings },
    options.signal,
  );
}

type AuditRequest = Parameters<typeof runAudit>[0];
