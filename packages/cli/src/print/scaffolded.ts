import { resolve } from "node:path";
import type { Environment, Scaffolded } from "@burn0/silo-sdk";
import { displayPath } from "./display-path.js";
import { commandLine } from "./next-steps.js";
import { plain } from "./plain.js";

/** `what` is, for example, `tool "refund_order"`. */
export function scaffoldedLines(
  what: string,
  { file, registry }: Scaffolded,
  env: Environment,
  cwd: string,
): string[] {
  const shown = (path: string): string => displayPath(cwd, resolve(env.folder.dir, path));
  return [
    `Created ${plain(what)} at ${shown(file)}`,
    `Registered it in ${shown(registry)}`,
    `Write it, then check it with: ${commandLine(["env", "validate", "--env", env.name])}`,
  ];
}
