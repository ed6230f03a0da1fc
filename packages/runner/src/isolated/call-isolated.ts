import { SiloError } from "@burn0/silo-core";
import type { ProcessContext } from "@burn0/silo-project/internal";
import { fromSentError } from "../pool/messages.js";
import { WorkerProcess } from "../pool/worker-process.js";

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
  const { module, name, args, timeoutMs, onProgress, signal } = call;
  const worker = new WorkerProcess(call.cwd, call.env);
  let timer: NodeJS.Timeout | undefined;
  let abort = (): void => {};
  try {
    return await new Promise<Value>((resolve, reject) => {
      const giveUp = (code: string, message: string): void => {
        // Replies that are still on their way belong to a call that has already failed.
        worker.onReply = () => {};
        reject(new SiloError(code, message));
        worker.kill();
      };
      timer = setTimeout(
        giveUp,
        timeoutMs,
        "timed_out",
        `The environment's code did not finish within ${timeoutMs} ms.`,
      );
      abort = () => giveUp("interrupted", "It was interrupted.");
      if (signal?.aborted) abort();
      signal?.addEventListener("abort", abort);
      worker.onReply = (reply) => {
        if (reply.type === "returned") resolve(reply.value as Value);
        else if (reply.type === "failed") reject(fromSentError(reply.error));
        else if (reply.type === "progress") {
          timer?.refresh();
          onProgress?.(reply.value);
        }
      };
      void worker.ended.then(({ how }) =>
        giveUp("environment_crashed", `The environment's code crashed its process (${how}).`),
      );
      worker.send({ type: "call", id: 1, module, name, args });
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    await worker.close();
  }
}
