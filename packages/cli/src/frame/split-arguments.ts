import { SiloError } from "@burn0/silo-core";
import { nearestNames } from "@burn0/silo-core/internal";
import type { Command, CommandGroup } from "./command.js";
import { flagsOf, SHORT_FLAGS } from "./shared-flags.js";

export type CommandLine = {
  /** The text given for each known flag, in order. */
  flags: [name: string, text: string][];
  words: string[];
  json: boolean;
  help: boolean;
  version: boolean;
  /** The first mistake. It is held back so that `--help` works on any line. */
  problem?: SiloError;
};

// "-5" and "- a bullet" are values.
const FLAG = /^(--?[A-Za-z_][\w.-]*)(?:=(.*))?$/s;

/**
 * Tells flags from words. yargs is not used for this: it reads a missing value as "" and
 * `--force=maybe` as false, and strips the quotes from `--data='"text"'`.
 */
export function splitArguments(
  target: Command | CommandGroup,
  path: string[],
  args: readonly string[],
): CommandLine {
  const known = flagsOf(target);
  const line: CommandLine = { flags: [], words: [], json: false, help: false, version: false };
  const ownWords =
    "run" in target && target.passThrough
      ? Object.keys(target.positionals ?? {}).length - 1
      : Infinity;

  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as string;
    if (arg === "--" || line.words.length >= ownWords) {
      line.words.push(...args.slice(arg === "--" ? at + 1 : at));
      break;
    }
    const [, spelling, inline] = FLAG.exec(arg) ?? [];
    if (spelling === undefined) {
      line.words.push(arg);
      continue;
    }
    const flag = SHORT_FLAGS[spelling] ?? spelling;
    const name = flag.replace(/^--/, "");
    const option = known.get(name);
    const next = args[at + 1];
    if (!option) {
      line.problem ??= unknownFlag(flag, [...known.keys()], path);
    } else if (option.isSwitch) {
      const value = inline ?? "true";
      if (value !== "true" && value !== "false") {
        line.problem ??= new SiloError("invalid_option", `${flag} takes no value.`);
      }
      line.flags.push([name, value]);
      if (name === "json" || name === "help" || name === "version") line[name] = value !== "false";
    } else if (inline !== undefined) {
      line.flags.push([name, inline]);
    } else if (next === undefined || next === "--" || FLAG.test(next)) {
      const hint = next === undefined ? "" : ` For one that starts with "-", write ${flag}=VALUE.`;
      line.problem ??= new SiloError("invalid_option", `${flag} needs a value.${hint}`);
    } else {
      line.flags.push([name, next]);
      at++;
    }
  }
  return line;
}

function unknownFlag(flag: string, known: string[], path: string[]): SiloError {
  const typed = flag.replace(/^-+/, "");
  const nearest = known.find((name) => name.startsWith(typed)) ?? nearestNames(typed, known, 1)[0];
  const hint = nearest ? `Did you mean "--${nearest}"?` : "Add --help to see its flags.";
  return new SiloError("unknown_option", `"${path.join(" ")}" has no flag "${flag}". ${hint}`);
}
