import type { CallHost } from "@burn0/silo-runner";
import type { Progress } from "./request.js";

export type Announce = (taskId: string, doing: string, agent?: Progress["agent"]) => Promise<void>;

/** Tells the parent what is about to run, so that a hang or a crash is blamed on the right code. */
export function announcer(host: CallHost): Announce {
  let crashed = false;
  const crash = (): void => void (crashed = true);
  process.on("uncaughtException", crash).on("unhandledRejection", crash);
  // It then ends one episode, like any other throw, and not the audit.
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ""}) was called.`);
  };
  return async (taskId, doing, agent) => {
    // A stray rejection surfaces here, and the last announcement must then stay the last.
    await new Promise(setImmediate);
    if (crashed) await new Promise(() => {});
    host.progress({ taskId, doing, agent } satisfies Progress);
    // The message must be on its way before code that may never yield.
    await new Promise(setImmediate);
  };
}
