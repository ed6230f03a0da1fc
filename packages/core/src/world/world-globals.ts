// `structuredClone` and `Object.freeze` refuse a proxy. Code that Silo compiled is given drop-ins,
// but a harness's own tools and npm packages use the real globals. Those are swapped for exactly as
// long as a tool or verifier is on the stack, so that no other code meets a replacement.
import { fastGlobals } from "./fast-globals.js";

const current = () => {
  const { freeze, seal, preventExtensions } = Object;
  return { clone: globalThis.structuredClone, freeze, seal, preventExtensions };
};
type Globals = ReturnType<typeof current>;

function install(globals: Globals): void {
  // A host may have frozen its global object, its built-ins or both.
  try {
    globalThis.structuredClone = globals.clone;
  } catch {}
  try {
    Object.freeze = globals.freeze;
    Object.seal = globals.seal;
    Object.preventExtensions = globals.preventExtensions;
  } catch {}
}

const DROP_INS = { ...fastGlobals, clone: fastGlobals.structuredClone } as Globals;
/** Set while the globals are swapped. */
let originals: Globals | undefined;

function swap(): void {
  if (originals) return;
  originals = current();
  install(DROP_INS);
}

function restore(): void {
  if (originals) install(originals);
  originals = undefined;
}

const ownPromises = new WeakSet<object>();
let waiting = 0;
let stopHook: (() => void) | undefined;

/** Swaps again whenever code goes on from an `await` that it reached while they were swapped. */
function followAwaits(): () => void {
  if (waiting++ === 0) {
    const v8 = globalThis.process?.getBuiltinModule?.("node:v8");
    stopHook = v8?.promiseHooks?.createHook({
      init: (promise) => originals && ownPromises.add(promise),
      before: (promise) => ownPromises.has(promise) && swap(),
      after: restore,
    }) as typeof stopHook;
  }
  return () => {
    if (--waiting > 0) return;
    stopHook?.();
    restore();
  };
}

/** Makes a `call` to a tool's or verifier's `method`, with globals that accept proxies. */
export function withWorldGlobals<Result>(method: unknown, call: () => Result): Result {
  // A promise hook slows every promise of the process, so only an async function gets one.
  const isAsync = Reflect.get(Object(method) as object, Symbol.toStringTag) === "AsyncFunction";
  const stopFollowing = isAsync ? followAwaits() : undefined;
  const isNested = originals !== undefined;
  let result: Result | undefined;
  swap();
  try {
    return (result = call());
  } finally {
    if (!isNested) restore();
    if (stopFollowing) void Promise.resolve(result).then(stopFollowing, stopFollowing);
  }
}
