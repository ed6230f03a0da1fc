import { isAbsolute, relative, sep } from "node:path";

/** True when `path` is `dir` or lies below it. Both must have their links resolved. */
export function isInside(dir: string, path: string): boolean {
  const steps = relative(dir, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}
