import { checkedWholeNumber, DEFAULT_MAX_TOOL_CALLS } from "@burn0/silo-core/internal";
import { type AuditReport, runAudit } from "@burn0/silo-audit";
import { type EnvironmentFolder, getTask, listTasks } from "@burn0/silo-project";
import type { ProjectContext } from "../project-context.js";
import { taskPlanner } from "@burn0/silo-runner/internal";
import { addressesEntry } from "@burn0/silo-server/internal";
import { chooseJudge, type JudgeOptions } from "../judges/choose-judge.js";
import { compileAgents } from "./compile-agents.js";

export type { AuditFinding, AuditReport, TaskAudit } from "@burn0/silo-audit";

export type AuditOptions = JudgeOptions & {
  /** The id of the task to audit, or several. Without it, all are. */
  task?: string | readonly string[];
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
  const wanted = [options.task ?? []].flat().map((id) => getTask(folder, id).id);
  const { environment, planTask } = await taskPlanner(folder);
  const listed = listTasks(folder);
  const agents = await compileAgents(
    folder,
    listed.map(({ id }) => id),
  );
  const tasks = await Promise.all(
    listed.map(async (task) => {
      const selected = wanted.length === 0 || wanted.includes(task.id);
      // A task that was not asked for must not stop the audit with its broken user.
      const plan = await (selected ? planTask(task) : planTask(task).catch(() => undefined));
      return { task, selected, user: plan?.user, ...agents.get(task.id) };
    }),
  );
  return runAudit(
    { ...context, environment, addresses: addressesEntry(), tasks, judge, ...settings },
    options.signal,
  );
}
