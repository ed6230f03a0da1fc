import { messageOf, stackOf } from "@burn0/silo-core/internal";
import type { CompiledModule } from "./compiled-module.js";

/** What a module threw, and the nearest place in its own files: `boom (at /…/state.ts:3:9)`. */
export function describeFailure(thrown: unknown, module: CompiledModule | string): string {
  const inputs = typeof module === "string" ? [] : module.inputs;
  for (const frame of stackOf(thrown)?.split("\n") ?? []) {
    const file = /^\s+at /.test(frame) && inputs.find((input) => frame.includes(`${input}:`));
    if (file)
      return `${messageOf(thrown)} (at ${file}${/:\d+:\d+(?=\)?$)/.exec(frame)?.[0] ?? ""})`;
  }
  return messageOf(thrown);
}
