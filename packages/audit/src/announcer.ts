import type { CallHost } from "@burn0/silo-runner";
import type { Progress } from "./request.js";

const REPEAT_AFTER_MS = 200;

export type Announce = (
  taskId: string,
  doing: string,
  culprit?: Progress["culprit"],
) => Promise<void>;

/** Tells the parent what is about to run, so that a hang or a crash is blamed on the right code. */
export function announcer(host: CallHost): Announce {
  let crashed = false;
  const crash = (): void => void (crashed = true);
  process.on("uncaughtException", crash).on("unhandledRejection", crash);
  // It then ends one episode, like any other throw, and not the audit.
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ""}) was called.`);
  };
  let last = { key: "", at: 0 };
  return async (taskId, doing, culprit) => {
    // A stray rejection surfaces here, and the last announcement must then stay the last.
    await new Promise(setImmediate);
    if (crashed) await new Promise(() => {});
    // Telling the parent costs more than most calls do, so a run of like steps is told once.
    const now = { key: `${taskId} ${doing}`, at: performance.now() };
    if (now.key === last.key && now.at - last.at < REPEAT_AFTER_MS) return;
    last = now;
    host.progress({ taskId, doing, culprit } satisfies Progress);
    // The message must be on its way before code that may never yield.
    await new Promise(setImmediate);
  };
}
