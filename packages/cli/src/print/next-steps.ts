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

function quote(word: string): string {
  if (/^[\w@+=:./-]+$/.test(word)) return word;
  // Double quotes work in every shell, cmd.exe included, but leave these characters live.
  return /["$`\\!%]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
