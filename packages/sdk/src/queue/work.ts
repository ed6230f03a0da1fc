import { SiloError } from "@burn0/silo-core";
import { parseQueueUrl, type QueueWorker, startWorker } from "@burn0/silo-eval";
import { LOGIN_VARIABLES } from "@burn0/silo-eval/internal";
import { projectVariables } from "../models/project-variables.js";
import type { ProjectContext } from "../project-context.js";
import { wholeNumber } from "../rollouts/plan-rollouts.js";
import { runningPackage } from "../running-package.js";
import { placeBuiltIn } from "./built-ins.js";

export type WorkerOptions = {
  /** A redis:// or rediss:// URL. Whoever can write to it can run code on this machine. */
  queue: string;
  /** How many rollouts run here at once. The default is 4. */
  concurrency?: number;
  /** How many rollouts may start, over all workers that have this limit: "5/s" or "100/10m". */
  rateLimit?: string;
  /** How long this worker may be silent before others take its rollouts. The default is 20 s. */
  lostAfterMs?: number;
  onRun?: (run: { runId: string; taskId: string; trial: number; reward: number }) => void;
  /** Gets warnings, and news of the connection. */
  onNotice?: (text: string) => void;
};

const MILLISECONDS = { s: 1000, m: 60_000, h: 3_600_000 };

function parseRateLimit(text: string): { max: number; duration: number } {
  const [, max, count = "1", unit] = /^([1-9]\d{0,8})\/([1-9]\d{0,3})?([smh])$/.exec(text) ?? [];
  if (!unit) {
    throw new SiloError(
      "invalid_option",
      `--rate-limit must be rollouts in a time, such as 5/s, 300/m or 100/10m, not ${JSON.stringify(text)}.`,
    );
  }
  return { max: Number(max), duration: Number(count) * MILLISECONDS[unit as "s" | "m" | "h"] };
}

export async function work(
  { root, cwd }: ProjectContext,
  options: WorkerOptions,
): Promise<QueueWorker> {
  const { concurrency = 4, lostAfterMs = 20_000, rateLimit, onRun, onNotice } = options;
  const variables = projectVariables(root);
  const address = parseQueueUrl(options.queue, variables);
  for (const name of Object.values(LOGIN_VARIABLES)) delete variables[name];
  return startWorker({
    address,
    silo: runningPackage(),
    cwd,
    variables,
    builtIn: (name, given) => placeBuiltIn(name, given, variables),
    concurrency: wholeNumber("concurrency", concurrency),
    rateLimit: rateLimit === undefined ? undefined : parseRateLimit(rateLimit),
    lostAfterMs: wholeNumber("lostAfterMs", lostAfterMs, 1000),
    onRun: ({ runId, taskId, trial, result: { reward } }) =>
      onRun?.({ runId, taskId, trial, reward }),
    onNotice: (text) => onNotice?.(text),
  });
}
