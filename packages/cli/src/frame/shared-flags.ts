import { flagName } from "@burn0/silo-core/internal";
import type { Command, CommandGroup } from "./command.js";
import { text, toggle, type Option } from "./options.js";

export const envFlag = text("The environment; may be left out when there is only one");

export const GLOBAL_FLAGS = {
  json: toggle("Print one JSON document on stdout"),
  help: toggle("Show this help"),
  version: toggle("Show Silo's version"),
};

export const SHORT_FLAGS: Record<string, string> = { "-h": "--help", "-v": "--version" };

/** Every flag that a command takes, by its name on the command line. */
export function flagsOf(target: Command | CommandGroup): Map<string, Option<unknown>> {
  const own = "commands" in target ? {} : target.flags;
  const all = Object.entries<Option<unknown>>({ ...own, ...GLOBAL_FLAGS });
  return new Map(all.map(([key, option]) => [flagName(key, option), option]));
}
