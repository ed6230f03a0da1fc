import { dirname, isAbsolute, relative, sep } from "node:path";

/** `path` as seen from `dir`, with forward slashes. It is absolute only on another drive. */
export function portablePath(dir: string, path: string): string {
  return relative(dir, path).replaceAll(sep, "/");
}

export function isInside(dir: string, path: string): boolean {
  const route = portablePath(dir, path);
  return route !== ".." && !route.startsWith("../") && !isAbsolute(route);
}

/** `dir` and every folder above it, the nearest first. */
export function ancestorsOf(dir: string): string[] {
  const parent = dirname(dir);
  return parent === dir ? [dir] : [dir, ...ancestorsOf(parent)];
}
