import { readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

type Formatter = (error: Error, frames: NodeJS.CallSite[]) => unknown;

/** By URL. A map is read when a stack first passes through its bundle. */
const bundles = new Map<string, SourceMap | undefined>();
let installed: Formatter | undefined;

function originalPosition(url: string, line: number, column: number): string | undefined {
  try {
    const map =
      bundles.get(url) ??
      new SourceMap(JSON.parse(readFileSync(new URL(`${url}.map`), "utf8")) as SourceMapPayload);
    bundles.set(url, map);
    const found = map.findEntry(line - 1, column - 1);
    if (!("originalSource" in found)) return undefined;
    const file = fileURLToPath(new URL(found.originalSource, url));
    return `${file}:${found.originalLine + 1}:${found.originalColumn + 1}`;
  } catch {
    // The frame is in a virtual module, or the map is gone. The bundle's position will do.
    return undefined;
  }
}

function rewrite(stack: string): string {
  return stack.replace(
    /(file:\/\/\S+\.mjs)(?:\?fresh=[\w-]+)?:(\d+):(\d+)/g,
    (position, url: string, line: string, column: string) =>
      (bundles.has(url) ? originalPosition(url, Number(line), Number(column)) : undefined) ??
      position,
  );
}

/**
 * Makes stack traces that pass through this bundle point into its sources. Node's own support
 * would scan the whole bundle, data included, and the maps of every npm package, on each start.
 */
export function mapStacks(bundlePath: string): void {
  const url = pathToFileURL(bundlePath).href;
  if (!bundles.has(url)) bundles.set(url, undefined);
  const previous = Reflect.get(Error, "prepareStackTrace") as Formatter | undefined;
  if (installed !== undefined && previous === installed) return;
  installed = (error, frames) => {
    const stack = previous
      ? previous(error, frames)
      : [Error.prototype.toString.call(error), ...frames.map(String)].join("\n    at ");
    return typeof stack === "string" ? rewrite(stack) : stack;
  };
  Error.prepareStackTrace = installed;
}
