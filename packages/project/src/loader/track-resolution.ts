import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Metafile } from "esbuild";
import { parse } from "jsonc-parser";
import { ancestorsOf } from "../files/disk/paths.js";
import { type DependencyTracker, packageNameOf } from "./dependency-tracker.js";

type Settings = {
  extends?: unknown;
  compilerOptions?: { baseUrl?: unknown; paths?: Record<string, unknown> };
};

/** What a tsconfig and those it extends say about bare imports. */
type Aliases = { bases: string[]; paths: [pattern: string, target: string][]; seen: Set<string> };

const isRelative = (specifier: string): boolean =>
  specifier.startsWith(".") || isAbsolute(specifier);

const stringsIn = (value: unknown): string[] =>
  [value].flat().filter((item) => typeof item === "string");

function extendedFiles(tracker: DependencyTracker, dir: string, specifier: string): string[] {
  let path = resolve(dir, specifier);
  const exported: string[] = [];
  if (!isRelative(specifier)) {
    const name = packageNameOf(specifier);
    const folder = tracker.findPackage(dir, name);
    if (folder === undefined) return [];
    path = join(folder, specifier.slice(name.length));
    // A package may also offer its settings through "exports" or "tsconfig".
    const manifest = tracker.read(join(folder, "package.json"))?.toString() ?? "";
    for (const [, file = ""] of manifest.matchAll(/"(\.\/[^"*]+\.json)"/g)) {
      exported.push(join(folder, file));
    }
  }
  return [path, `${path}.json`, join(path, "tsconfig.json"), ...exported];
}

function readAliases(tracker: DependencyTracker, file: string, found: Aliases): void {
  const { seen } = found;
  const text = seen.has(file) ? undefined : tracker.read(file)?.toString();
  seen.add(file);
  if (text === undefined) return;
  const settings = (parse(text) ?? {}) as Settings;
  const dir = dirname(file);
  const { baseUrl, paths } = settings.compilerOptions ?? {};
  found.bases.push(...stringsIn(baseUrl).map((base) => resolve(dir, base)));
  for (const [pattern, targets] of Object.entries(paths ?? {})) {
    for (const target of stringsIn(targets)) found.paths.push([pattern, target]);
  }
  for (const specifier of stringsIn(settings.extends)) {
    for (const base of extendedFiles(tracker, dir, specifier)) {
      readAliases(tracker, base, found);
    }
  }
}

/** Every path that the settings above `dir` could turn a bare import into. */
function aliasesFrom(tracker: DependencyTracker, dir: string): (specifier: string) => string[] {
  const found: Aliases = { bases: [], paths: [], seen: new Set() };
  const ancestors = ancestorsOf(dir);
  for (const ancestor of ancestors) tracker.read(join(ancestor, "package.json"));
  const nearest = ancestors
    .flatMap((ancestor) => [join(ancestor, "tsconfig.json"), join(ancestor, "jsconfig.json")])
    .find((file) => tracker.read(file) !== undefined);
  if (nearest === undefined) return () => [];
  readAliases(tracker, nearest, found);
  const homes = [...found.seen].filter((file) => tracker.read(file)).map((file) => dirname(file));

  return (specifier) => {
    const targets = found.paths.flatMap(([pattern, target]) => {
      const [before = "", after] = pattern.split("*");
      if (after === undefined) return specifier === pattern ? [target] : [];
      if (!specifier.startsWith(before) || !specifier.endsWith(after)) return [];
      const middle = specifier.slice(before.length, specifier.length - after.length);
      return [target.replace("*", () => middle).replace("${configDir}", ".")];
    });
    return [
      ...found.bases.map((base) => resolve(base, specifier)),
      ...[...found.bases, ...homes].flatMap((base) => targets.map((to) => resolve(base, to))),
    ];
  };
}

/**
 * esbuild reports the files that it chose, but not the settings that it read or the paths that it
 * tried first. This notes a superset of those.
 */
export function trackResolution(
  tracker: DependencyTracker,
  sources: Map<string, Metafile["inputs"][string]>,
): void {
  const aliasesByFolder = new Map<string, (specifier: string) => string[]>();
  for (const [file, { imports }] of sources) {
    const dir = dirname(file);
    const aliases = aliasesByFolder.get(dir) ?? aliasesFrom(tracker, dir);
    aliasesByFolder.set(dir, aliases);
    tracker.tried(file);
    for (const { original, path } of imports) {
      const specifier = original ?? path;
      for (const tried of isRelative(specifier) ? [resolve(dir, specifier)] : aliases(specifier)) {
        tracker.tried(tried);
        if (/\.([cm]?[jt]sx?|json)$/.test(tried)) continue;
        tracker.tried(join(tried, "index"));
        tracker.read(join(tried, "package.json"));
      }
    }
  }
}
