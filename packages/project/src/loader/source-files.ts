import { realpathSync, statSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import { messageOf, readLimits } from "@burn0/silo-core/internal";
import type { Loader, OnLoadArgs, OnLoadResult, Plugin } from "esbuild";
import { checkRecordedAgent, isRecordedAgent } from "../files/check-recorded-agent.js";
import { decodeText } from "../files/disk/decode-text.js";
import { readJsonFile } from "../files/json/parse-json.js";
import { withComputedImports } from "./computed-imports.js";
import type { JsonLiterals } from "./json-literals.js";
import { LARGE_DATA_BYTES } from "./large-data.js";
import { recordedAgentSource } from "./recorded-agent.js";
import { withOwnFile } from "./virtual-modules.js";
import { type DependencyTracker, packageNameOf } from "./dependency-tracker.js";

const REQUIRED = "?required";

const LOADERS: Record<string, Loader> = {
  ".ts": "ts",
  ".mts": "ts",
  ".cts": "ts",
  ".tsx": "tsx",
  ".js": "js",
  ".mjs": "js",
  ".cjs": "js",
  ".jsx": "jsx",
};

async function loadSource(
  args: OnLoadArgs,
  tracker: DependencyTracker,
  json: JsonLiterals,
  isEntry: boolean,
): Promise<OnLoadResult | undefined> {
  const extension = extname(args.path);
  const raw = args.with.type !== undefined && args.with.type !== "json";
  if (extension === ".json" && !raw) {
    // The reader refuses a file past the limit without reading it, and so should this.
    const { size } = statSync(args.path);
    const digest = size <= readLimits(process.env).datasetBytes && tracker.digestOf(args.path);
    const lead = args.suffix === REQUIRED ? "module.exports =" : "export default";
    if (digest && size >= LARGE_DATA_BYTES && !isEntry) {
      const source = `${basename(dirname(args.path))}/${basename(args.path)}`;
      const read = json.expressionToRead({ path: args.path, digest }, source);
      return { contents: `${lead} ${read};`, loader: "js" };
    }
    const value = readJsonFile(args.path);
    if (isEntry && isRecordedAgent(value)) {
      checkRecordedAgent(value, args.path);
      return { contents: recordedAgentSource(json.expressionFor(value)), loader: "js" };
    }
    return { contents: `${lead} ${json.expressionFor(value)};`, loader: "js" };
  }
  const bytes = tracker.read(args.path);
  const loader = LOADERS[extension];
  if (bytes === undefined || loader === undefined || raw) return undefined;
  const source = await withComputedImports(decodeText(bytes, { source: args.path }), loader);
  return { contents: withOwnFile(source), loader };
}

/** Reads every file of a bundle, so that what is fingerprinted is what was compiled. */
export function sourceFiles(tracker: DependencyTracker, json: JsonLiterals, entry: string): Plugin {
  // esbuild names files by their real paths.
  const realEntry = realpathSync(entry);
  return {
    name: "silo-source-files",
    setup(build) {
      build.onResolve({ filter: /\.json$/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (kind !== "require-call" || pluginData) return undefined;
        const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
        if (found.errors.length > 0) return undefined;
        if (!path.startsWith(".")) tracker.findPackage(resolveDir, packageNameOf(path));
        return { path: found.path, suffix: REQUIRED };
      });
      build.onLoad({ filter: /^/, namespace: "file" }, async (args) => {
        try {
          return await loadSource(args, tracker, json, args.path === realEntry);
        } catch (error) {
          return { errors: [{ text: messageOf(error), detail: error }] };
        }
      });
    },
  };
}

export function withoutSuffix(path: string): string {
  return path.replace(/(\?required)?( with \{[^/]*\})?$/, "");
}
