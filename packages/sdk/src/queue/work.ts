import { type OptionsOf, readOptions, refuseOption } from "@burn0/silo-core/internal";
import { parseQueueUrl, type QueueWorker, startWorker } from "@burn0/silo-eval";
import { LOGIN_VARIABLES } from "@burn0/silo-eval/internal";
import { projectVariables } from "@burn0/silo-project/internal";
import { WORKER_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";
import { runningPackage } from "../running-package.js";
import { placeBuiltIn } from "./built-ins.js";

export type WorkerOptions = OptionsOf<typeof WORKER_OPTIONS> & {
  /** A redis:// or rediss:// URL. Whoever can write to it can run code on this machine. */
  queue: string;
  onRun?: (run: { runId: string; taskId: string; trial: number; reward: number }) => void;
  /** Gets warnings, and news of the connection. */
  onNotice?: (text: string) => void;
};

const MILLISECONDS = { s: 1000, m: 60_000, h: 3_600_000 };

function parseRateLimit(text: string): { max: number; duration: number } {
  const [, max, count = "1", unit] = /^([1-9]\d{0,8})\/([1-9]\d{0,3})?([smh])$/.exec(text) ?? [];
  if (!unit) {
    refuseOption(
      `--rate-limit must be rollouts in a time, such as 5/s, 300/m or 100/10m, not ${JSON.stringify(text)}.`,
    );
  }
  return { max: Number(max), duration: Number(count) * MILLISECONDS[unit as "s" | "m" | "h"] };
}

export async function work(
  { root, cwd }: ProjectContext,
  options: WorkerOptions,
): Promise<QueueWorker> {
  const settings = readOptions(WORKER_OPTIONS, options);
  const { concurrency, lostAfterMs, rateLimit, onRun, onNotice } = settings;
  const variables = projectVariables(root);
  const address = parseQueueUrl(options.queue, variables);
  for (const name of Object.values(LOGIN_VARIABLES)) delete variables[name];
  return startWorker({
    address,
    silo: runningPackage(),
    cwd,
    variables,
    builtIn: (name, given) => placeBuiltIn(name, given, variables),
    concurrency,
    rateLimit: rateLimit === undefined ? undefined : parseRateLimit(rateLimit),
    lostAfterMs,
    onRun: ({ runId, taskId, trial, result: { reward } }) =>
      onRun?.({ runId, taskId, trial, reward }),
    onNotice: (text) => onNotice?.(text),
  });
}
