import { pathToFileURL } from "node:url";
import * as core from "@burn0/silo-core";
import { type CompiledModule, CORE_KEY } from "./compiled-module.js";
import { READ_DATA_KEY, readLargeData } from "./large-data.js";
import { mapStacks } from "./map-stacks.js";

export type ImportOptions = {
  /** Evaluates the module anew. Node keeps every copy in memory until the process ends. */
  fresh?: boolean;
};

/** Runs a compiled module and returns its exports. What the module throws is passed on as it is. */
export async function importCompiled(
  compiled: CompiledModule,
  options: ImportOptions = {},
): Promise<Record<string, unknown>> {
  Reflect.set(globalThis, Symbol.for(CORE_KEY), core);
  Reflect.set(globalThis, Symbol.for(READ_DATA_KEY), readLargeData);
  mapStacks(compiled.path);
  const query = options.fresh ? `?fresh=${crypto.randomUUID()}` : "";
  const url = pathToFileURL(compiled.path).href + query;
  return (await import(/* @vite-ignore */ url)) as Record<string, unknown>;
}
