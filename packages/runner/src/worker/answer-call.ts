import { pathToFileURL } from "node:url";
import type { CallRequest, Reply } from "../pool/messages.js";
import type { Supervisor } from "./supervisor.js";

/** The last argument of an isolated function. Reporting progress also restarts its time limit. */
export type CallHost = { progress(value: unknown): void };

/** Calls a module's export for `callIsolated`, which keeps the time. */
export function answerCall(
  request: CallRequest,
  supervisor: Supervisor,
  send: (reply: Reply) => void,
): Promise<Reply> {
  const { id, module, name, args } = request;
  const host: CallHost = { progress: (value) => send({ type: "progress", id, value }) };
  return new Promise((resolve, reject) => {
    const charge = supervisor.open(id, Infinity, (_, error) => reject(error));
    const call = async (): Promise<Reply> => {
      const exports = (await import(pathToFileURL(module).href)) as Record<string, unknown>;
      const value: unknown = await (exports[name] as (...args: unknown[]) => unknown)(
        ...args,
        host,
      );
      return { type: "returned", id, value };
    };
    supervisor.as(charge, "environment", call).then(resolve, reject);
  });
}
