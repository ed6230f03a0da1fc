// `structuredClone` and `Object.freeze` refuse a proxy. Code that Silo compiled is given drop-ins,
// but a harness's own tools and npm packages use the real globals. Those are swapped for exactly as
// long as a tool or verifier is on the stack, so that no other code meets a replacement.
import { acceptingProxies, sparingProxies } from "./fast-globals.js";

/** Wraps a built-in function, and returns a function that puts it back. */
function wrap<Builtin>(
  owner: object,
  name: string,
  around: (inner: Builtin) => Builtin,
): () => void {
  const original = Reflect.get(owner, name) as Builtin;
  const replacement = around(original);
  Reflect.set(owner, name, replacement);
  return () => {
    if (Reflect.get(owner, name) === replacement) Reflect.set(owner, name, original);
  };
}

let restores: (() => void)[] | undefined;

function swap(): void {
  restores ??= [
    wrap(globalThis, "structuredClone", acceptingProxies),
    ...["freeze", "seal", "preventExtensions"].map((name) => wrap(Object, name, sparingProxies)),
  ];
}

function restore(): void {
  restores?.forEach((putBack) => putBack());
  restores = undefined;
}

const ownPromises = new WeakSet<object>();
let waiting = 0;
let stopHook: (() => void) | undefined;

/** Swaps again whenever code goes on from an `await` that it reached while they were swapped. */
function followAwaits(): () => void {
  if (waiting++ === 0) {
    const v8 = globalThis.process?.getBuiltinModule?.("node:v8");
    stopHook = v8?.promiseHooks?.createHook({
      init: (promise) => restores && ownPromises.add(promise),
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
  const isNested = restores !== undefined;
  let result: Result | undefined;
  swap();
  try {
    return (result = call());
  } finally {
    if (!isNested) restore();
    if (stopFollowing) void Promise.resolve(result).then(stopFollowing, stopFollowing);
  }
}
