import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { sameJson, SiloError } from "@burn0/silo-core";
import { givenOptions, type OptionTable } from "@burn0/silo-core/internal";
import type { RolloutPlan } from "@burn0/silo-runner";
import { type EvalRecord, userHashOf } from "../store/eval-record.js";
import { storedOptions } from "../store/stored-options.js";
import { withoutVariants } from "../store/eval-variants.js";
import type { TaskSelection } from "../sweep/select-tasks.js";

function refuse(record: EvalRecord, why: string): never {
  throw new SiloError("eval_changed", `Eval ${record.evalId} cannot be resumed: ${why}`);
}

/** The folder and the options that the eval was started with, under any that are given now. */
export function resumedSettings<Options extends Record<string, unknown>>(
  record: EvalRecord,
  table: OptionTable,
  given: Options,
  { root, cwd: here, environment }: { root: string; cwd: string; environment: string },
): { cwd: string; options: Options } {
  if (record.environment !== environment) {
    refuse(record, `it is of environment "${record.environment}", not "${environment}".`);
  }
  const before: Record<string, unknown> = { ...record.config, ...record.options };
  const fixed = Object.entries(given).filter(([name]) => !table[name]?.mayChangeOnResume);
  for (const [name, value] of Object.entries(storedOptions(table, Object.fromEntries(fixed)))) {
    if (sameJson(value, before[name])) continue;
    const was = name in before ? `with ${name} ${JSON.stringify(before[name])}` : `without ${name}`;
    refuse(record, `it was started ${was}. Leave that option out, or start a new eval.`);
  }
  if (record.config.isolation === "none" && typeof given.agent !== "function") {
    refuse(record, "its agent was a function. Pass it again: env.eval({ resume, agent }).");
  }
  const cwd = resolve(root, record.cwd);
  if (!existsSync(cwd)) refuse(record, `the folder that it was started in, ${cwd}, is gone.`);
  const options: Record<string, unknown> = { ...givenOptions(table, record.options), ...given };
  for (const [name, path] of Object.entries(given)) {
    if (!table[name]?.isPath || typeof path !== "string") continue;
    options[name] = relative(cwd, resolve(here, path));
  }
  return { cwd, options: options as Options };
}

/** What selects the eval's tasks again, whatever has been added since. */
export function storedSelection(record: EvalRecord): TaskSelection {
  const { tasks, families = [] } = withoutVariants(record);
  const [range] = families;
  return {
    tasks: [...tasks, ...families].map(({ id }) => id),
    variants: range && `${range.from}-${range.to}`,
  };
}

/** Rollouts of two agents, or in two worlds, must not be reported as one eval. */
export function assertUnchanged(record: EvalRecord, plans: readonly RolloutPlan[]): void {
  const advice = "has changed since it started. Undo the change, or start a new eval.";
  for (const plan of plans) {
    const { environment, agent, user, judge, task } = plan;
    if (
      (environment.usedHash ?? environment.hash) !== (record.usedHash ?? record.environmentHash) &&
      environment.hash !== record.environmentHash
    ) {
      refuse(record, `environment "${record.environment}" ${advice}`);
    }
    const userHash = userHashOf(plan);
    if (userHash !== undefined && userHash !== record.userHashes?.[task.id]) {
      refuse(record, `the simulated user (${user?.label ?? `of ${task.id}`}) ${advice}`);
    }
    if (judge && judge.hash !== record.judgeHash) {
      refuse(record, `the judge (${judge.label}) ${advice}`);
    }
    if (agent.hash !== record.agentHashes[task.id]) {
      const keys = record.options.agentCmd
        ? " Keys in a command are not stored: if it had one, give --agent-cmd again."
        : "";
      refuse(record, `the agent (${record.agent}) ${advice}${keys}`);
    }
  }
}
