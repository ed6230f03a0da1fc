import { basename } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { type OpenQueue, openQueue, parseQueueUrl } from "@burn0/silo-eval";
import type { RolloutPlan } from "@burn0/silo-runner";
import type { EvalOptions } from "../evals/eval-options.js";
import { projectVariables } from "../models/project-variables.js";
import { runningPackage } from "../running-package.js";
import { commandEntry, findBuiltIn } from "./built-ins.js";

function refuse(why: string): never {
  throw new SiloError("invalid_option", why);
}

function checkCanCross({ agent, config }: RolloutPlan, variables: NodeJS.ProcessEnv): void {
  const { module, label, options } = agent;
  if (config.isolation === "none") {
    refuse("A function cannot be sent through a queue. Put the agent in a file.");
  }
  if (typeof module !== "string") return;
  if (!findBuiltIn(basename(module, ".js"))) {
    refuse(`The agent ${label} needs this machine, and cannot be used with --queue.`);
  }
  if (module !== commandEntry()) return;
  // The label is the command with its secrets taken out, but for those that only .env knows.
  const holdsKey = ([name, value = ""]: [string, string | undefined]): boolean =>
    /key|token|secret|password/i.test(name) && value.length >= 8 && label.includes(value);
  if (label !== options?.command || Object.entries(variables).some(holdsKey)) {
    refuse(
      "--agent-cmd holds a key or password, which must not cross the queue. Set it in each worker's environment instead.",
    );
  }
}

/** Called before planning, which would start a skill's code. */
export function checkQueueOptions(options: EvalOptions): void {
  if (options.queue !== undefined && "skill" in options) {
    refuse(
      "--skill cannot be used with --queue: a skill's files and secrets stay on this machine.",
    );
  }
}

/** Refuses what cannot run elsewhere, and connects. */
export async function queueForEval(
  root: string,
  plans: readonly RolloutPlan[],
  { queue, concurrency, onNotice = () => {} }: EvalOptions,
): Promise<OpenQueue> {
  const variables = projectVariables(root);
  for (const plan of plans) checkCanCross(plan, variables);
  const address = parseQueueUrl(queue, variables);
  return openQueue({ address, version: runningPackage().version, concurrency, onNotice });
}
