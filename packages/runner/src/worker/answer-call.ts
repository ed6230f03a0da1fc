import { pathToFileURL } from "node:url";
import type { CallRequest } from "../pool/messages.js";
import type { Supervisor } from "./supervisor.js";

/** The last argument of an isolated function. Reporting progress also restarts its time limit. */
export type CallHost = { progress(value: unknown): void };

/** Calls a module's export for `callIsolated`, which keeps the time. */
export function answerCall(
  { module, name, args }: CallRequest,
  supervisor: Supervisor,
  host: CallHost,
): Promise<{ value: unknown }> {
  const call = async (): Promise<{ value: unknown }> => {
    const exports = (await import(pathToFileURL(module).href)) as Record<string, unknown>;
    return { value: await (exports[name] as (...args: unknown[]) => unknown)(...args, host) };
  };
  return new Promise((resolve, reject) => {
    const activity = supervisor.open(0, Infinity, (_, error) => reject(error));
    supervisor.as(activity, "environment", call).then(resolve, reject);
  });
}
