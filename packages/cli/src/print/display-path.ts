import { isAbsolute, relative, sep } from "node:path";
import { plain } from "./plain.js";

/** An absolute path as the user would type it from `cwd`, with forward slashes everywhere. */
export function displayPath(cwd: string, path: string): string {
  const fromHere = relative(cwd, path);
  const slashed = plain(fromHere.replaceAll(sep, "/"));
  return isAbsolute(fromHere) || /^\.\.(\/|$)/.test(slashed) ? slashed : `./${slashed}`;
}
