import { SiloError } from "@burn0/silo-core";
import { nearestNames } from "@burn0/silo-core/internal";
import type { Command, CommandGroup } from "./command.js";

export type FoundCommand = {
  target: Command | CommandGroup;
  /** The words that lead to it, from "silo". */
  path: string[];
  remaining: string[];
};

/** Follows the leading words down the command tree. Flags may come before them. */
export function findCommand(root: CommandGroup, args: readonly string[]): FoundCommand {
  const remaining = [...args];
  const path = [root.name];
  let target: Command | CommandGroup = root;
  while ("commands" in target) {
    const at = nextWord(target, remaining);
    const word = remaining[at];
    if (word === undefined) break;
    if (word === "help") {
      remaining[at] = "--help";
      continue;
    }
    const next: Command | CommandGroup | undefined = childOf(target, word);
    if (!next) throw unknownCommand(target, path, word);
    remaining.splice(at, 1);
    path.push(word);
    target = next;
  }
  return { target, path, remaining };
}

export function missingCommand(group: CommandGroup, path: string[]): SiloError {
  return new SiloError(
    "missing_command",
    `"${path.join(" ")}" needs a command: ${namesIn(group).join(", ")}.`,
  );
}

const namesIn = (group: CommandGroup): string[] => group.commands.map(({ name }) => name);

function childOf(group: CommandGroup, word: string): Command | CommandGroup | undefined {
  return group.commands.find(({ name }) => name === word);
}

/** The command's flags are not known yet, so a word after a flag is taken to be its value. */
function nextWord(group: CommandGroup, args: string[]): number {
  return args.findIndex((arg, at) => {
    const before = args[at - 1] ?? "";
    if (arg.startsWith("-")) return false;
    if (before === "--env") return false;
    const mayBeValue = /^--(?!(json|help|version)$)[^=]+$/.test(before);
    return !mayBeValue || childOf(group, arg) !== undefined;
  });
}

const SYNONYMS = new Map([
  ["ls", "list"],
  ["rm", "remove"],
  ["delete", "remove"],
  ["create", "add"],
  ["new", "add"],
  ["get", "show"],
  ["edit", "update"],
]);

function unknownCommand(group: CommandGroup, path: string[], word: string): SiloError {
  const names = namesIn(group);
  const wanted = SYNONYMS.get(word) ?? word;
  // "silo validate" is "silo env validate" with a word forgotten.
  const parent = group.commands.find((child) => "commands" in child && childOf(child, wanted));
  const [nearest] = parent ? [`${parent.name} ${wanted}`] : nearestNames(wanted, names, 1);
  const hint = nearest ? ` Did you mean "${nearest}"?` : ` Its commands are ${names.join(", ")}.`;
  return new SiloError(
    "unknown_command",
    `"${path.join(" ")}" has no command ${JSON.stringify(word)}.${hint}`,
  );
}
