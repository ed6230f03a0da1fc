import { SiloError } from "@burn0/silo-core";
import { flagName } from "@burn0/silo-core/internal";
import type { Command } from "./command.js";
import type { Option } from "./options.js";
import type { CommandLine } from "./split-arguments.js";

/** The typed values that a command's `run` receives. */
export function readInput(
  command: Command,
  path: string[],
  line: CommandLine,
): Record<string, unknown> {
  const title = `"${path.join(" ")}"`;
  const input: Record<string, unknown> = {};

  function read(option: Option<unknown>, texts: string[], label: string): unknown {
    if (option.isRequired && texts.length === 0) {
      const example = `${path[0]} ${command.examples[0][0]}`;
      throw new SiloError("missing_option", `${title} needs ${label}. For example: ${example}`);
    }
    if (texts.length > 1 && !option.isRepeated && !option.isSwitch) {
      throw new SiloError("invalid_option", `${title} takes ${label} only once.`);
    }
    return option.read(texts, label);
  }

  const words = [...line.words];
  for (const [key, option] of Object.entries(command.positionals ?? {})) {
    input[key] = read(option, words.splice(0, option.isRepeated ? Infinity : 1), `<${key}>`);
  }
  if (words.length > 0) {
    throw new SiloError(
      "unexpected_argument",
      `${title} does not expect ${JSON.stringify(words[0])}. ` +
        "Quote a value that has spaces, or add --help to see what it takes.",
    );
  }

  for (const [key, option] of Object.entries(command.flags ?? {})) {
    const name = flagName(key, option);
    const texts = line.flags.filter(([flag]) => flag === name).map(([, text]) => text);
    input[key] = read(option, texts, `--${name}`);
  }
  return input;
}
