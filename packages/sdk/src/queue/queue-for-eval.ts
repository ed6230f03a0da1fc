import { basename } from "node:path";
import { type OptionsOf, refuseOption } from "@burn0/silo-core/internal";
import { type OpenQueue, openQueue, parseQueueUrl } from "@burn0/silo-eval";
import { projectVariables } from "@burn0/silo-project/internal";
import type { RolloutPlan } from "@burn0/silo-runner";
import type { EVAL_OPTIONS } from "../options/option-table.js";
import { runningPackage } from "../running-package.js";
import { findBuiltIn } from "./built-ins.js";

type Options = OptionsOf<typeof EVAL_OPTIONS> & { onNotice?: (text: string) => void };

function checkCanBeQueued({ agent, config }: RolloutPlan): void {
  const { module, label, options, storableCommand } = agent;
  if (config.isolation === "none") {
    refuseOption("A function cannot be sent through a queue. Put the agent in a file.");
  }
  if (typeof module !== "string") return;
  if (!findBuiltIn(basename(module, ".js"))) {
    refuseOption(`The agent ${label} needs this machine, and cannot be used with --queue.`);
  }
  if (storableCommand !== options?.command) {
    refuseOption(
      "--agent-cmd holds a key or password, which must not cross the queue. Set it in each worker's environment instead.",
    );
  }
}

/** Called before planning, which would start a skill's code. */
export function checkQueueOptions(options: Options): void {
  if (options.queue !== undefined && options.skill !== undefined) {
    refuseOption(
      "--skill cannot be used with --queue: a skill's files and secrets stay on this machine.",
    );
  }
}

/** Refuses what cannot run elsewhere, and connects. */
export async function queueForEval(
  root: string,
  plans: readonly RolloutPlan[],
  { queue, concurrency, maxCost, maxTokens, onNotice = () => {} }: Options,
): Promise<OpenQueue> {
  for (const plan of plans) checkCanBeQueued(plan);
  const address = parseQueueUrl(queue, projectVariables(root));
  const hasBudget = [maxCost, maxTokens].some((limit) => typeof limit === "number");
  const { version } = runningPackage();
  return openQueue({ address, version, concurrency, hasBudget, onNotice });
}
