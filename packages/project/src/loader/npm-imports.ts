import { isBuiltin } from "node:module";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { ImportKind, Plugin } from "esbuild";
import { isInside, portablePath } from "../files/disk/paths.js";
import { type DependencyTracker, packageNameOf } from "./dependency-tracker.js";

const NODE_CAN_LOAD = /\.([cm]?js|node)$/;

function specifierFor(cacheDir: string, file: string, kind: ImportKind): string {
  const route = portablePath(cacheDir, file);
  if (kind === "require-call") return route;
  if (isAbsolute(route)) return pathToFileURL(file).href;
  return route.replace(/[%#?\\]/g, encodeURIComponent);
}

function installedNameOf(file: string): string | undefined {
  const parts = file.replaceAll("\\", "/").split("/node_modules/");
  return parts.length > 1 ? packageNameOf(parts.at(-1) ?? "") : undefined;
}

/**
 * Leaves npm packages for Node to load, as it would from the importing file. `packages` is filled
 * with the package that each specifier in the bundle stands for.
 */
export function npmImports(
  cacheDir: string,
  tracker: DependencyTracker,
  packages: Map<string, string>,
): Plugin {
  const external = (path: string, name: string): { path: string; external: true } => {
    packages.set(path, name);
    return { path, external: true };
  };
  return {
    name: "silo-npm-imports",
    setup(build) {
      build.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData || kind === "entry-point" || isAbsolute(path)) return undefined;
        if (isBuiltin(path) || /^[a-z]+:/.test(path)) {
          return { path, external: true, sideEffects: !isBuiltin(path) };
        }
        const name = packageNameOf(path);
        const folder = tracker.findPackage(resolveDir, name);
        const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
        if (found.errors.length > 0) {
          // Code may catch the failure of these two, to make a package optional.
          if (kind === "dynamic-import" || kind === "require-call") return external(path, name);
          if (folder !== undefined) return undefined;
          const text = `Cannot find the package "${name}". Install it in this project, or correct the import.`;
          return { errors: [{ text }] };
        }
        if (!NODE_CAN_LOAD.test(found.path)) return undefined;

        const inPackage = folder !== undefined && isInside(folder, found.path);
        if (inPackage && tracker.findPackage(cacheDir, name) === folder) {
          return external(path, name);
        }
        const owner =
          inPackage || name.startsWith("@burn0/silo") ? name : installedNameOf(found.path);
        if (owner === undefined) return undefined;
        tracker.findPackage(resolveDir, owner);
        tracker.tried(found.path);
        return external(specifierFor(cacheDir, found.path, kind), owner);
      });
    },
  };
}
