import type { CompiledEnvironment } from "@burn0/silo-project";

/**
 * Frees what the last stage left behind, if the world is large. Left alone, V8 lets garbage grow to
 * four times what is kept. The process starts before the size is known, so it has no flag for this.
 */
export async function collectGarbage({ module }: CompiledEnvironment): Promise<void> {
  if (!module.dataFiles) return;
  const [v8, vm] = await Promise.all([import("node:v8"), import("node:vm")]);
  v8.setFlagsFromString("--expose-gc");
  vm.runInNewContext("globalThis.gc?.()");
  v8.setFlagsFromString("--no-expose-gc");
}
