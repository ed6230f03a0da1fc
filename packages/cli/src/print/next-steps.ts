import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { CommandContext } from "../frame/context.js";
import { stdoutColours } from "./colours.js";
import { plain } from "./plain.js";

/** A command to paste, from the words after `silo`. `npx silo` is somebody else's package. */
export function commandLine(words: readonly string[]): string {
  return plain(["npx", "@burn0/silo", ...words.map(quote)].join(" "));
}

export function nextStepLines(steps: readonly (readonly string[])[]): string[] {
  const { cyan } = stdoutColours();
  return ["", "Next:", ...steps.map((words) => `  ${cyan(commandLine(words))}`)];
}

/** Where Silo is not installed, npx would fetch the registry's package of the same name. */
export function warnUnlessInstalled(context: CommandContext): void {
  for (let dir = context.cwd; ; dir = dirname(dir)) {
    if (existsSync(join(dir, "node_modules", "@burn0", "silo"))) return;
    if (dirname(dir) === dir) break;
  }
  context.note(
    "\nwarning  Silo is not installed in this project, so `npx @burn0/silo` would fetch another " +
      "package of that name. Install it from your clone or tarball first, or start Silo as you just did.",
  );
}

function quote(word: string): string {
  if (/^[\w@+=:./-]+$/.test(word)) return word;
  // Double quotes work in every shell, cmd.exe included, but leave these characters live.
  return /["$`\\!%]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
