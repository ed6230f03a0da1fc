import { mkdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as core from "@burn0/silo-core";
import { whyUnwritable, writeFileAtomic } from "../files/disk/write-file.js";
import { siloPaths } from "../files/project-folder.js";
import type { CompiledModule } from "./compiled-module.js";
import { digest } from "./digest.js";
import { copyLargeFile } from "./large-data.js";
import { type CacheRecord, pruneCache, readCached } from "./module-cache.js";

// Written out in full, the comment would be taken by some tools for this file's own.
const MAP_FIELD = "sourceMappingURL";

/** Differs between builds of Silo, and between settings under which a compile could differ. */
function compilerId(): string {
  const { size, ctimeMs } = statSync(fileURLToPath(import.meta.url));
  const { datasetBytes, jsonDepth } = core.readLimits(process.env);
  return [import.meta.url, size, ctimeMs, datasetBytes, jsonDepth, ...Object.keys(core)].join();
}

function openCache(root: string): string {
  const dir = join(siloPaths(root).cache, "modules");
  try {
    mkdirSync(dir, { recursive: true });
    return realpathSync.native(dir);
  } catch (cause) {
    const message = `Cannot keep compiled code in ${dir}: ${whyUnwritable(dir, cause)}`;
    throw new core.SiloError("compile_failed", message, { cause });
  }
}

/** Bundles a TypeScript or JavaScript file into the project's cache, unless it is there already. */
export async function compileModule(root: string, entryFile: string): Promise<CompiledModule> {
  const entry = resolve(root, entryFile);
  if (!statSync(entry, { throwIfNoEntry: false })?.isFile()) {
    throw new core.SiloError("compile_failed", `There is no file ${entry}.`);
  }
  const dir = openCache(resolve(root));
  const prefix = `${basename(entry).replace(/\W/g, "-").slice(0, 40)}-${digest(entry).slice(0, 8)}-`;
  const recordFile = join(dir, `${prefix}${digest(compilerId(), dir, entry).slice(0, 16)}.json`);
  const cached = readCached(recordFile);
  if (cached) return cached;

  const { bundleEntry } = await import("./bundle-entry.js");
  const bundle = await bundleEntry(realpathSync.native(root), dir, entry);
  const hash = digest(bundle.code);
  // Named after its content: Node never reloads a URL, and concurrent runs write the same bytes.
  const name = `${prefix}${digest(hash, bundle.map).slice(0, 16)}.mjs`;
  const code = `${bundle.code}//# ${MAP_FIELD}=${name}.map\n`;
  const { inputs, externals, dependencies } = bundle;
  const compiled: CompiledModule = { entry, path: join(dir, name), hash, inputs, externals };
  for (const [copy, file] of bundle.dataFiles) {
    if (!copyLargeFile(file, join(dir, copy))) return compileModule(root, entryFile);
    (compiled.dataFiles ??= []).push(copy);
  }
  writeFileAtomic(`${compiled.path}.map`, bundle.map);
  writeFileAtomic(compiled.path, code);
  if (dependencies) {
    const record: CacheRecord = { compiled, bytes: Buffer.byteLength(code), dependencies };
    writeFileAtomic(recordFile, JSON.stringify(record));
  }
  pruneCache(dir, prefix);
  return compiled;
}

/** `compileModule`, with a failure that has this code and says what does not compile. */
export function compileNamed(
  root: string,
  file: string,
  name: string,
  code: string,
): Promise<CompiledModule> {
  return compileModule(root, file).catch((cause: unknown) => {
    if (!core.isSiloError(cause) || cause.code !== "compile_failed") throw cause;
    throw new core.SiloError(code, `${name} does not compile: ${cause.message}`, { cause });
  });
}
