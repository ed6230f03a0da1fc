import { SiloError } from "@burn0/silo-core";
import type { ProcessContext } from "@burn0/silo-project/internal";
import { entryPath } from "../entry-path.js";
import type { Progress, Request } from "../pool/messages.js";
import { NodeProcess } from "../process/node-process.js";

export type IsolatedCall = {
  /** The absolute path of a JavaScript module. */
  module: string;
  /** The export to call. It gets `args`, and then a `CallHost`. */
  name: string;
  args: unknown[];
  /** How long it may take, counted from its start or from its last progress. */
  timeoutMs: number;
  onProgress?: (value: unknown) => void;
  signal?: AbortSignal;
};

/** For released functions whose caller names no project. Silo's own routes never use it. */
export const inheritedContext = (): ProcessContext => ({ cwd: ".", env: process.env });

/** `callInChild`, with this process's directory and variables. */
export function callIsolated<Value>(call: IsolatedCall): Promise<Value> {
  return callInChild({ ...call, ...inheritedContext() });
}

/** Calls a function that runs user code in a child process, where it can be stopped. */
export async function callInChild<Value>(call: IsolatedCall & ProcessContext): Promise<Value> {
  const { module, name, args, timeoutMs, onProgress, signal, cwd, env } = call;
  let failure: SiloError | undefined;
  const giveUp = (code: string, message: string): void => {
    failure ??= new SiloError(code, message);
    worker.kill();
  };
  const answer = ({ value }: Progress): void => {
    // What is still on its way belongs to a call that has already failed.
    if (failure) return;
    timer.refresh();
    onProgress?.(value);
  };
  const worker = new NodeProcess<Request, Progress>(entryPath("rollout-worker"), {
    cwd,
    env,
    answer,
  });
  const late = `The environment's code did not finish within ${timeoutMs} ms.`;
  const timer = setTimeout(giveUp, timeoutMs, "timed_out", late);
  const abort = (): void => giveUp("interrupted", "It was interrupted.");
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  try {
    const reply = await worker.ask<{ value: Value }>({ type: "call", module, name, args });
    if (reply && !failure) return reply.value;
    const message = `The environment's code crashed its process (${(await worker.ended).how}).`;
    throw new SiloError("environment_crashed", message);
  } catch (error) {
    throw failure ?? error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    await worker.close();
  }
}
