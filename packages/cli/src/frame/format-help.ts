import yargs from "yargs";
import type { Command, CommandGroup } from "./command.js";
import type { Option } from "./options.js";
import { flagsOf } from "./shared-flags.js";

const WIDEST = 100;

export async function formatHelp(target: Command | CommandGroup, path: string[]): Promise<string> {
  const help = yargs([])
    // Bundled, yargs would look for en.json outside this package. Its defaults are English.
    .locale("built-in")
    .scriptName(path.join(" "))
    .help(false)
    .version(false)
    .wrap(Math.min(WIDEST, process.stdout.columns || WIDEST))
    .usage(`${[...path.slice(0, -1), signature(target)].join(" ")} [flags]\n\n${target.summary}.`);

  if ("commands" in target) {
    for (const command of target.commands) help.command(signature(command), command.summary);
  } else {
    for (const [key, option] of Object.entries(target.positionals ?? {})) {
      help.usage(`\n  <${key}>  ${describe(option)}`);
    }
  }
  for (const [name, option] of flagsOf(target)) {
    const demand = option.isRequired ? " (required)" : "";
    help.option(name, { describe: describe(option) + demand, group: "Flags:" });
  }
  // yargs wraps an example inside its column, after which it cannot be pasted.
  const examples = target.examples.map(
    ([line, purpose]) => `  # ${purpose}\n  npx @burn0/silo ${line}`,
  );
  return `${await help.getHelp()}\n\nExamples:\n${examples.join("\n\n")}`;
}

function signature(target: Command | CommandGroup): string {
  if ("commands" in target) return `${target.name} <command>`;
  const positionals = Object.entries(target.positionals ?? {}).map(([key, option]) => {
    const name = option.isRepeated ? `${key}..` : key;
    return option.isRequired ? `<${name}>` : `[${name}]`;
  });
  return [target.name, ...positionals].join(" ");
}

function describe(option: Option<unknown>): string {
  const shown = option.defaultText ?? option.default;
  const fallback = shown === undefined ? "" : ` (default: ${shown})`;
  return `${option.description}${fallback}${option.isRepeated ? " (repeatable)" : ""}`;
}
