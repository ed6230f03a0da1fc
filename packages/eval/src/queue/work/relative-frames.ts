import { sep } from "node:path";
import { pathToFileURL } from "node:url";

/** One line of a stack, as it is written inside a JSON string. */
const FRAME = /\\n {4}at (?:[^"\\]|\\[^n])*/g;

/**
 * Makes the stacks in some JSON name files by their route from the project, since the scratch
 * folder is gone by the time anyone reads them. Messages keep it: a file that is missing there may
 * well be in the project.
 */
export function relativeFrames(json: string, root: string): string {
  const url = `${pathToFileURL(root).href}/`;
  const path = JSON.stringify(root + sep).slice(1, -1);
  return json.replace(FRAME, (frame) => frame.replaceAll(url, "./").replaceAll(path, "./"));
}
