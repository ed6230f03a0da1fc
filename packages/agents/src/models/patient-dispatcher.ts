// Node's fetch gives up on a reply after five minutes, and a reasoning model may take longer. The
// rollout has a limit of its own.
import { AsyncLocalStorage } from "node:async_hooks";

type Dispatch = (options: object, handler: unknown) => boolean;
type Dispatcher = { compose?(wrap: (dispatch: Dispatch) => Dispatch): Dispatcher };

/** Where Node's fetch, and undici's `setGlobalDispatcher`, keep the process's connections. */
const KEY = Symbol.for(
  `undici.globalDispatcher.${parseInt(process.versions.undici ?? "") >= 8 ? 2 : 1}`,
);

/** The process's own dispatcher, so that a proxy still applies, without its time limits. */
export function patientDispatcher(applies = (): boolean => true): Dispatcher | undefined {
  // Node sets it when any part of fetch is first used.
  new Headers().has("a");
  return (Reflect.get(globalThis, KEY) as Dispatcher | undefined)?.compose?.(
    (dispatch) => (options, handler) =>
      dispatch(applies() ? { ...options, headersTimeout: 0, bodyTimeout: 0 } : options, handler),
  );
}

const isModelCall = new AsyncLocalStorage<true>();
let installed: Dispatcher | undefined;

/** For a client that Silo did not make, and so cannot hand a dispatcher. Other requests keep theirs. */
export function withoutFetchLimits<Value>(call: () => Value): Value {
  if (!installed || Reflect.get(globalThis, KEY) !== installed) {
    installed = patientDispatcher(() => isModelCall.getStore() === true);
    if (installed) Reflect.set(globalThis, KEY, installed);
  }
  return isModelCall.run(true, call);
}
