import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { sameJson, SiloError } from "@burn0/silo-core";
import type { EvalRecord } from "@burn0/silo-eval";
import type { RolloutPlan } from "@burn0/silo-runner";
import type { ProjectContext } from "../project-context.js";
import { type EvalOptions, storedOptions } from "./eval-options.js";

const PATHS = ["agent", "junit", "summary"] as const;
/** These change no verdict. An agent may be named again, since its hash is compared. */
const MAY_CHANGE = new Set<string>([...PATHS, "agentCmd", "concurrency", "minPassRate", "queue"]);

function refuse(record: EvalRecord, why: string): never {
  throw new SiloError("eval_changed", `Eval ${record.evalId} cannot be resumed: ${why}`);
}

/** The folder and the options that the eval was started with, under any that are given now. */
export function resumedSettings(
  context: ProjectContext,
  environment: string,
  record: EvalRecord,
  given: EvalOptions,
): { context: ProjectContext; options: EvalOptions } {
  if (record.environment !== environment) {
    refuse(record, `it is of environment "${record.environment}", not "${environment}".`);
  }
  const before: Record<string, unknown> = { ...record.config, ...record.options };
  for (const [name, value] of Object.entries(storedOptions(given))) {
    if (MAY_CHANGE.has(name) || sameJson(value, before[name])) continue;
    const was = name in before ? `with ${name} ${JSON.stringify(before[name])}` : `without ${name}`;
    refuse(record, `it was started ${was}. Leave that option out, or start a new eval.`);
  }
  if (record.config.isolation === "none" && typeof given.agent !== "function") {
    refuse(record, "its agent was a function. Pass it again: env.eval({ resume, agent }).");
  }
  const cwd = resolve(context.root, record.cwd);
  if (!existsSync(cwd)) refuse(record, `the folder that it was started in, ${cwd}, is gone.`);
  const options = { ...(record.options as EvalOptions), ...given };
  for (const name of PATHS) {
    const path = given[name];
    if (typeof path === "string") options[name] = relative(cwd, resolve(context.cwd, path));
  }
  return { context: { ...context, cwd }, options };
}

/** Rollouts of two agents, or in two worlds, must not be reported as one eval. */
export function assertUnchanged(record: EvalRecord, plans: readonly RolloutPlan[]): void {
  const advice = "has changed since it started. Undo the change, or start a new eval.";
  for (const { environment, agent, user, task } of plans) {
    if (environment.hash !== record.environmentHash) {
      refuse(record, `environment "${record.environment}" ${advice}`);
    }
    if (user && user.hash !== record.userHashes?.[task.id]) {
      refuse(record, `the simulated user (${user.label}) ${advice}`);
    }
    if (agent.hash !== record.agentHashes[task.id]) {
      const keys = record.options.agentCmd
        ? " Keys in a command are not stored: if it had one, give --agent-cmd again."
        : "";
      refuse(record, `the agent (${record.agent}) ${advice}${keys}`);
    }
  }
}
